import {
  type EventOf,
  type GameEnding,
  type GameEventType,
  type GameSetup,
  LIMITS,
  type PlayerCommand,
  type Refusal,
  type RefusalCode,
  SYSTEM_ACTOR,
  toInstant,
} from '@crownhead/contracts';
import { findVariant, opponentOf, type Side } from '@crownhead/rules';
import { beforeCreation, type Context, type Decision, nextEvent } from './decision.js';
import { afterMove, evolve, initial } from './evolve.js';
import { graceMs, lagCreditMs } from './lag.js';
import { type GameState, sideOf } from './state.js';
import {
  bothHaveMoved,
  clocksAfterMove,
  creditDueMs,
  creditTurn,
  deadlineOf,
  startTurn,
  untimedTurn,
} from './turn.js';

export const unchanged = (state: GameState): Decision => ({ state, events: [] });

export const refusal = (code: RefusalCode, message: string): Refusal => ({ code, message });
export const GAME_OVER = refusal('game_over', 'The game is over.');

const bySystem = (context: Context): Context => ({ ...context, actor: SYSTEM_ACTOR });

const deadlineText = (state: GameState) => toInstant(deadlineOf(state.turn));

/** The first moment at which the side to move has lost, by its clock or by its absence. */
export const lateFrom = ({ turn, lag, position }: GameState): number =>
  deadlineOf(turn) + graceMs(lag[position.turn]);

export function record<Type extends GameEventType>(
  { state, events }: Decision,
  context: Context,
  type: Type,
  data: EventOf<Type>['data'],
): Decision {
  const sealed = nextEvent(state, context, type, data);
  return { state: evolve(state, sealed.event), events: [...events, sealed] };
}

/** Every way in which a game ends comes through here. */
export const end = (sofar: Decision, context: Context, ending: EventOf<'GameEnded'>['data']) =>
  record(sofar, context, 'GameEnded', ending);

export function createGame(gameId: string, setup: GameSetup, context: Context): Decision {
  const variant = findVariant(setup.variant);
  if (!variant) throw new Error(`No variant is named ${setup.variant}`);
  const settled = variant.settleOptions(setup.options);
  if (!settled.ok) throw new Error(settled.message);
  const turn = startTurn(setup, variant.start(settled.options), null, context);
  const sealed = nextEvent(beforeCreation(gameId), context, 'GameCreated', {
    ...setup,
    options: settled.options,
    rulesVersion: variant.rulesVersion,
    deadline: toInstant(deadlineOf(turn)),
    downtimeMs: context.downtimeMs,
  });
  return { state: initial(sealed.event), events: [sealed] };
}

/** Gives the side to move back the time that the platform was down during its turn. */
export function creditOutage(state: GameState, context: Context): Decision {
  const creditMs = creditDueMs(state.turn, context);
  if (state.ending || creditMs === 0) return unchanged(state);
  const { downtimeMs } = context;
  return record(unchanged(state), bySystem(context), 'ClockCredited', {
    side: state.position.turn,
    creditMs,
    deadline: toInstant(deadlineOf(creditTurn(state.turn, creditMs, downtimeMs))),
    downtimeMs,
  });
}

/**
 * Credits any outage that matters, then ends the game if its deadline has still passed. The side to
 * move has been heard until `heardUntil`, so no move from before then is still on its way.
 */
function settleTime(state: GameState, heardUntil: number, context: Context): Decision {
  const isLate = (game: GameState) => Math.min(context.now, heardUntil) >= lateFrom(game);
  if (!state.turn.running && !isLate(state)) return unchanged(state);
  const credited = creditOutage(state, context);
  if (!isLate(credited.state)) return credited;
  const { turn, position } = state;
  const ending: GameEnding = turn.running
    ? { winner: opponentOf(turn.running), reason: 'timeout' }
    : { winner: null, reason: bothHaveMoved(position.ply) ? 'abandoned' : 'no_first_move' };
  return end(credited, bySystem(context), ending);
}

/**
 * Judges the clock service's claim that the deadline set at `seq` has passed. Until every gateway
 * has been heard from since the deadline, a move made in time may still be on its way.
 */
export function expire(
  state: GameState,
  seq: number,
  heardUntil: number,
  context: Context,
): Decision {
  if (state.ending || seq !== state.seq || heardUntil < lateFrom(state)) return unchanged(state);
  return settleTime(state, heardUntil, context);
}

type CommandOf<Type> = Extract<PlayerCommand, { type: Type }>;

function playMove(
  sofar: Decision,
  side: Side,
  { ply, move: text }: CommandOf<'PlayMove'>,
  context: Context,
): Decision | Refusal {
  const { state } = sofar;
  const due = state.position.ply + 1;
  if (ply !== due) return refusal('wrong_ply', `The next move is ply ${due}, not ${ply}.`);
  if (side !== state.position.turn) return refusal('not_your_turn', "It is the opponent's turn.");
  const played = state.position.play(text);
  if (!played.ok)
    return { code: played.code, message: played.message, candidates: played.candidates?.slice() };

  const { position, move } = played;
  const turnMs = context.now - state.turn.startedAt - creditDueMs(state.turn, context);
  const lagMs = lagCreditMs(
    state.lag[side],
    context.roundTripMs ?? 0,
    turnMs,
    state.turn.allowanceMs,
  );
  const spentMs = turnMs - lagMs;
  const clocks = clocksAfterMove(state.setup, state.turn, spentMs);
  const turn = startTurn(state.setup, position, clocks, context);
  // In canonical order, which `seal` relies on.
  const sealed = nextEvent(state, context, 'MovePlayed', {
    captured: played.captured?.slice(),
    clock: clocks && { mainMs: clocks[side].mainMs, periods: clocks[side].periods },
    deadline: toInstant(deadlineOf(turn)),
    downtimeMs: context.downtimeMs,
    lagMs,
    move,
    ply,
    side,
    spentMs,
    sums: played.sums?.slice(),
  });
  const moved = {
    state: afterMove(state, sealed.event, position, turn),
    events: [...sofar.events, sealed],
  };
  if (!position.outcome) return moved;
  const { winner, reason, repeatedPlies } = position.outcome;
  return end(moved, context, { winner, reason, repeatedPlies: repeatedPlies?.slice() });
}

const AGREED: GameEnding = { winner: null, reason: 'agreement' };

function offerDraw(
  sofar: Decision,
  side: Side,
  { ply }: CommandOf<'OfferDraw'>,
  context: Context,
): Decision | Refusal {
  const { state } = sofar;
  if (ply !== state.position.ply)
    return refusal('wrong_ply', `The game is at ply ${state.position.ply}, not ${ply}.`);
  if (state.drawOffer?.by === opponentOf(side)) return end(sofar, context, AGREED);
  if (state.drawOffer || state.offeredAt[side] === ply)
    return refusal('already_offered', 'You have already offered a draw in this position.');
  return record(sofar, context, 'DrawOffered', { side, deadline: deadlineText(state) });
}

function answerDraw(
  sofar: Decision,
  side: Side,
  { offerSeq, accept }: CommandOf<'AnswerDraw'>,
  context: Context,
): Decision | Refusal {
  const { state } = sofar;
  if (state.drawOffer?.seq !== offerSeq || state.drawOffer.by === side)
    return refusal('no_such_offer', `No offer of the opponent's stands at seq ${offerSeq}.`);
  if (accept) return end(sofar, context, AGREED);
  return record(sofar, context, 'DrawDeclined', { side, offerSeq, deadline: deadlineText(state) });
}

function takeBack(
  sofar: Decision,
  side: Side,
  { ply }: CommandOf<'TakeBack'>,
  context: Context,
): Decision | Refusal {
  const { setup, position, turn, takeBacks } = sofar.state;
  if (setup.mode !== 'computer' || setup.players[side].computer)
    return refusal('no_take_back', 'Only a player against the computer takes moves back.');
  if (takeBacks >= LIMITS.takeBacksPerGame)
    return refusal('no_take_back', `A game allows ${LIMITS.takeBacksPerGame} take-backs.`);
  if (ply < 1 || ply > position.ply || (ply % 2 === 1) !== (side === 'first'))
    return refusal('wrong_ply', `Ply ${ply} is not a move that you have played.`);
  return record(sofar, context, 'MovesTakenBack', {
    toPly: ply - 1,
    deadline: toInstant(deadlineOf(untimedTurn(turn.clocks, context))),
    downtimeMs: context.downtimeMs,
  });
}

function judge(sofar: Decision, side: Side, command: PlayerCommand, context: Context) {
  switch (command.type) {
    case 'PlayMove':
      return playMove(sofar, side, command, context);
    case 'Resign':
      return end(sofar, context, { winner: opponentOf(side), reason: 'resignation' });
    case 'OfferDraw':
      return offerDraw(sofar, side, command, context);
    case 'AnswerDraw':
      return answerDraw(sofar, side, command, context);
    case 'TakeBack':
      return takeBack(sofar, side, command, context);
  }
}

export function decide(state: GameState, command: PlayerCommand, context: Context): Decision {
  const side = sideOf(state, context.actor);
  if (!side)
    return {
      ...unchanged(state),
      refusal: refusal('not_a_player', 'You do not play in this game.'),
    };
  if (state.ending) return { ...unchanged(state), refusal: GAME_OVER };
  // A command of the waiting side says nothing about the mover's gateway, so it drops no flag.
  const heardUntil = side === state.position.turn ? context.now : -Infinity;
  const settled = settleTime(state, heardUntil, context);
  if (settled.state.ending) return { ...settled, refusal: GAME_OVER };
  const verdict = judge(settled, side, command, context);
  return 'code' in verdict ? { ...unchanged(state), refusal: verdict } : verdict;
}
