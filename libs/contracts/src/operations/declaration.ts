import type * as z from 'zod';
import type { PlayerCommand } from '../game-commands.js';
import type { RefusalCode } from '../refusals.js';
import type { Player } from '../values.js';

export type Owner = 'auth' | 'matchmaking' | 'game' | 'rating' | 'analytics';

/** Requests allowed in a window, for each player, or for each address where there is no token. */
export const BUDGETS = {
  moves: { requests: 1_000, windowSeconds: 10 },
  reads: { requests: 5_000, windowSeconds: 10 },
  writes: { requests: 600, windowSeconds: 60 },
  reports: { requests: 1_200, windowSeconds: 60 },
  sessions: { requests: 1_200, windowSeconds: 60 },
} as const;
export type Budget = keyof typeof BUDGETS;

/** The order in which requests are turned away under overload. Game commands are not among them. */
export const TIERS = ['first', 'second', 'last'] as const;
export type Tier = (typeof TIERS)[number];

type ItemOf<Page> = Page extends { items: (infer Item)[] } ? Item : never;

/** A request that one service answers for another. */
export interface Procedure<
  Input extends z.ZodObject = z.ZodObject,
  Output extends z.ZodType = z.ZodType,
> {
  readonly owner: Owner;
  readonly input: Input;
  readonly output: Output;
}

/** A use case of the public API. REST, OpenAPI, GraphQL, the socket and the client all read this. */
export interface Operation<
  Input extends z.ZodObject = z.ZodObject,
  Output extends z.ZodType = z.ZodType,
> extends Procedure<Input, Output> {
  readonly summary: string;
  /** Each `:name` in the path is an input field. The rest go in the query (GET) or the body. */
  readonly route: {
    readonly method: 'GET' | 'POST' | 'DELETE';
    readonly path: string;
    readonly status: 200 | 201;
    /** Present where the output is the text of a file, which REST sends as it is. */
    readonly mediaType?: string;
  };
  /** A GET is a query and anything else a mutation. `argumentNames` renames input fields. */
  readonly graphql: {
    readonly field: string;
    readonly argumentNames?: Readonly<Record<string, string>>;
  };
  /** A member has signed in with Google. An admin may do what an analyst may. */
  readonly access: 'anyone' | 'player' | 'member' | 'analyst' | 'admin';
  readonly budget: Budget;
  /** `first` if it starts new work; `last` if a player needs it to reach a live game. See `tierOf`. */
  readonly shed?: Tier;
  /** Those beyond the general ones. */
  readonly refusals: readonly RefusalCode[];
  /** Present where the request takes the path of a move, to the game in its `gameId` field. */
  command?(input: z.output<Input>): PlayerCommand;
  /** Required of a paged list: the `nextCursor` of a page that ends with this item. */
  cursorAfter?(item: ItemOf<z.output<Output>>): string;
  /** The players in an answer, whose nicknames the gateway fills in. */
  playersIn?(output: z.output<Output>): Player[];
}

/** Unless it is declared, reports go first, and an admin can still act against an overload. */
export function tierOf({
  shed,
  budget,
  access,
}: Pick<Operation, 'shed' | 'budget' | 'access'>): Tier {
  if (shed) return shed;
  if (budget === 'reports') return 'first';
  return access === 'admin' ? 'last' : 'second';
}

export const operation = <
  Input extends z.ZodObject,
  Output extends z.ZodType,
  Access extends Operation['access'],
>(
  declaration: Operation<Input, Output> & { readonly access: Access },
) => declaration;
