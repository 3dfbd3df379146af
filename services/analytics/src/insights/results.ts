import { abortReason } from '@crownhead/contracts';
import type { FinishedGame } from '../projections/projection.js';

export const hasResult = ({ data }: FinishedGame): boolean =>
  !(abortReason.options as string[]).includes(data.reason);

export const hasComputer = ({ data: { players } }: FinishedGame): boolean =>
  players.first.computer !== null || players.second.computer !== null;
