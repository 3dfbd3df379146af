import type { EventOf, GameEvent } from '@crownhead/contracts';
import { findVariant, type Position } from '@crownhead/rules';
import { lagAfterMove, NO_LAG } from './lag.js';
import { type GameState, pliesOf } from './state.js';
import {
  clocksAfterMove,
  creditTurn,
  freshClocks,
  startTurn,
  type Turn,
  untimedTurn,
} from './turn.js';

const NO_OFFERS = { drawOffer: null, offeredAt: { first: null, second: null } };

export function replayMove(position: Position, move: string): Position {
  const played = position.play(move);
  if (!played.ok) throw new Error(`The move ${move} cannot be replayed: ${played.message}`);
  return played.position;
}

export function initial({ gameId, seq, hash, at, data }: EventOf<'GameCreated'>): GameState {
  const { rulesVersion, deadline, downtimeMs, ...setup } = data;
  const variant = findVariant(setup.variant);
  if (variant?.rulesVersion !== rulesVersion)
    throw new Error(`Version ${rulesVersion} of the rules of ${setup.variant} is not installed`);
  const position = variant.start(setup.options);
  const now = Date.parse(at);
  return {
    id: gameId,
    seq,
    hash,
    setup,
    variant,
    createdAt: now,
    position,
    lastPly: null,
    turn: startTurn(setup, position, freshClocks(setup), { now, downtimeMs }),
    lag: NO_LAG,
    ...NO_OFFERS,
    takeBacks: 0,
    ending: null,
    endedAt: null,
    voided: false,
  };
}

/** `evolve` for a move whose position and next turn are known already. */
export function afterMove(
  state: GameState,
  { seq, hash, data }: EventOf<'MovePlayed'>,
  position: Position,
  turn: Turn,
): GameState {
  // Spelt out, because a spread of a spread gives V8 a new shape of object on every move.
  return {
    id: state.id,
    seq,
    hash,
    setup: state.setup,
    variant: state.variant,
    createdAt: state.createdAt,
    position,
    lastPly: { move: data.move, spentMs: data.spentMs, previous: state.lastPly },
    turn,
    lag: lagAfterMove(state.lag, data.side, data.lagMs),
    drawOffer: state.drawOffer?.by === data.side ? state.drawOffer : null,
    offeredAt: state.offeredAt,
    takeBacks: state.takeBacks,
    ending: state.ending,
    endedAt: state.endedAt,
    voided: state.voided,
  };
}

export function evolve(state: GameState, event: GameEvent): GameState {
  const { seq, hash } = event;
  const { setup } = state;
  const now = Date.parse(event.at);
  switch (event.type) {
    case 'GameCreated':
      throw new Error('A game is created only once');
    case 'MovePlayed': {
      const { move, spentMs, downtimeMs } = event.data;
      const position = replayMove(state.position, move);
      const clocks = clocksAfterMove(setup, state.turn, spentMs);
      return afterMove(
        state,
        event,
        position,
        startTurn(setup, position, clocks, { now, downtimeMs }),
      );
    }
    case 'ClockCredited': {
      const { creditMs, downtimeMs } = event.data;
      return { ...state, seq, hash, turn: creditTurn(state.turn, creditMs, downtimeMs) };
    }
    case 'DrawOffered': {
      const by = event.data.side;
      const offeredAt = { ...state.offeredAt, [by]: state.position.ply };
      return { ...state, seq, hash, drawOffer: { by, seq }, offeredAt };
    }
    case 'DrawDeclined':
      return { ...state, seq, hash, drawOffer: null };
    case 'MovesTakenBack': {
      const { toPly, downtimeMs } = event.data;
      const kept = pliesOf(state).slice(0, toPly);
      const start = state.variant.start(setup.options);
      const position = kept.reduce((before, { move }) => replayMove(before, move), start);
      const turn = untimedTurn(state.turn.clocks, { now, downtimeMs });
      const [lastPly, takeBacks] = [kept.at(-1) ?? null, state.takeBacks + 1];
      return { ...state, seq, hash, position, lastPly, turn, takeBacks, ...NO_OFFERS };
    }
    case 'GameEnded': {
      // An admin's reason is no part of the result.
      const { correctionReason, ...ending } = event.data;
      return { ...state, seq, hash, ending, endedAt: now, drawOffer: null };
    }
    case 'GameVoided':
      return { ...state, seq, hash, voided: true };
  }
}

/** The state after a game's events, which start at its first. */
export function replay([created, ...later]: readonly GameEvent[]): GameState {
  if (created?.type !== 'GameCreated') throw new Error('A log starts with GameCreated');
  return later.reduce(evolve, initial(created));
}
