import type { Client } from '@crownhead/client';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';

export interface Staff {
  /** Acts, over REST, for whoever entered. */
  readonly client: Client;
  /** Otherwise an analyst. */
  readonly isAdmin: boolean;
  /** A player's id, or `operator`. */
  readonly id: string;
  readonly name: string;
}

export const StaffContext = createContext<Staff | undefined>(undefined);

/** For any component inside the console's frame. */
export const useStaff = (): Staff => useContext(StaffContext) as Staff;
