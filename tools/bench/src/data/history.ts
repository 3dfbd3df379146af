import { DEFAULT_TIME_CONTROL } from '@crownhead/clocks';
import {
  type GameSetup,
  makeGameId,
  type MatchmakingEvent,
  OPERATOR,
  STARTING_RATING,
  SYSTEM_ACTOR,
  toInstant,
} from '@crownhead/contracts';
import { createGame, decide, type Decision, expire, rule } from '@crownhead/referee';
import { variants } from '@crownhead/rules';

const DAY_MS = 86_400_000;
export const HISTORY_DAYS = 365;
/** A fixed year in the past, so that every run has the same games. */
export const HISTORY_START = Date.UTC(2025, 0, 1);

const MODES = ['ranked', 'ranked', 'ranked', 'quick', 'quick', 'friend', 'computer'] as const;
const BLITZ = { kind: 'fischer', mainMs: 180_000, incrementMs: 2_000 } as const;

export interface Chance {
  /** From 0 up to, but not including, `count`. */
  below(count: number): number;
  pick<Item>(items: readonly Item[]): Item;
}

/** Park and Miller's generator. */
export function seededChance(seed: number): Chance {
  let state = seed;
  const below = (count: number) =>
    Math.floor(((state = (state * 48_271) % 2_147_483_647) / 2_147_483_647) * count);
  return { below, pick: (items) => items[below(items.length)] as (typeof items)[number] };
}

/** As on a real site, a few are picked far more often than the rest. */
const favourite = <Item>(chance: Chance, items: readonly Item[]) =>
  items[chance.below(1 + chance.below(items.length))] as Item;

function setupOf(chance: Chance, playerIds: readonly string[]): GameSetup {
  const mode = chance.pick(MODES);
  const first = favourite(chance, playerIds);
  let second = first;
  while (second === first) second = favourite(chance, playerIds);
  const usual = mode === 'ranked' || chance.below(3) > 0 ? DEFAULT_TIME_CONTROL : BLITZ;
  return {
    variant: favourite(chance, variants).id,
    options: {},
    timeControl: mode === 'computer' ? { kind: 'none' } : usual,
    mode,
    players: {
      first: { id: first, computer: null },
      second:
        mode === 'computer' ? { id: 'computer', computer: 'easy' } : { id: second, computer: null },
    },
  };
}

/** Random legal moves to an end by the rules, resignation or time. One in 100 is then voided. */
function play(chance: Chance, gameId: string, setup: GameSetup, startedAt: number): Decision[] {
  let now = startedAt;
  const by = (actor: string) => ({ actor, commandId: `c${now}`, now, downtimeMs: 0 });
  let last = createGame(gameId, setup, by(SYSTEM_ACTOR));
  const decisions = [last];
  const plies = setup.mode === 'quick' && chance.below(15) === 0 ? 0 : 20 + chance.below(110);
  while (!last.state.ending) {
    const { state } = last;
    const { position } = state;
    const mover = setup.players[position.turn].id;
    now += 300 + chance.below(1 + chance.below(9_000));
    if (position.ply < plies) {
      const move = chance.pick(position.legalMoves());
      last = decide(state, { type: 'PlayMove', ply: position.ply + 1, move }, by(mover));
    } else if (plies > 0 && (setup.mode === 'computer' || chance.below(5) > 0)) {
      last = decide(state, { type: 'Resign' }, by(mover));
    } else {
      now += state.turn.allowanceMs;
      last = expire(state, state.seq, now, by(SYSTEM_ACTOR));
    }
    decisions.push(last);
  }
  if (plies === 0 || chance.below(100) > 0) return decisions;
  now += 1_000;
  return [...decisions, rule(last.state, { type: 'VoidGame', reason: 'cheating' }, by(OPERATOR))];
}

function waitsFor(
  chance: Chance,
  gameId: string,
  setup: GameSetup,
  at: number,
): MatchmakingEvent[] {
  const { variant, timeControl, mode, players } = setup;
  if (mode !== 'quick' && mode !== 'ranked') return [];
  return [players.first, players.second].map(({ id }, index, both) => ({
    ...{ type: 'TicketMatched', ticketId: `${gameId}.${index}`, seq: 1, version: 1 },
    ...{ at: toInstant(at), playerId: id, variant, rated: mode === 'ranked', timeControl },
    ...{ rating: STARTING_RATING, waitedMs: chance.below(10_000), gameId },
    opponent: both[1 - index] as (typeof both)[number],
  }));
}

export interface PlayedGame {
  readonly partition: number;
  readonly decisions: Decision[];
  readonly waits: MatchmakingEvent[];
}

/** A year of games, each judged by the referee. Up to 100,000, a partition's do not overlap in time. */
export function* history(
  games: number,
  playerIds: readonly string[],
  partitions: number,
): Generator<PlayedGame> {
  const chance = seededChance(games);
  const letters = () =>
    chance
      .below(36 ** 4)
      .toString(36)
      .padStart(4, '0');
  for (let index = 0; index < games; index++) {
    const partition = index % partitions;
    const gameId = makeGameId(partition, letters() + letters() + letters() + letters());
    const setup = setupOf(chance, playerIds);
    const at = HISTORY_START + Math.floor((index / games) * HISTORY_DAYS * DAY_MS);
    const decisions = play(chance, gameId, setup, at);
    yield { partition, decisions, waits: waitsFor(chance, gameId, setup, at) };
  }
}
