import { allowanceMs } from '@crownhead/clocks';
import {
  type EndingExplained,
  type Game,
  type GameEvent,
  SYSTEM_ACTOR,
  type TimelineEntry,
} from '@crownhead/contracts';
import { evolve, replay } from '../evolve.js';
import { type GameState, sideOf } from '../state.js';
import { snapshotOf, view } from '../view.js';
import { explainEnding, type Landmark, withVoiding } from './ending.js';
import { describe } from './words.js';

function timeLeft({ clock, timeControl }: Game): TimelineEntry['timeLeftMs'] {
  if (!clock || timeControl.kind === 'none') return null;
  const [first, second] = [clock.first, clock.second].map(({ mainMs, periods, periodMs }) =>
    // The period in progress may be partly used.
    periods === 0 ? mainMs : periodMs + allowanceMs(timeControl, { mainMs, periods: periods - 1 }),
  ) as [number, number];
  return { first, second };
}

/** Replays a game one event at a time, and tells an admin what each did. */
export class Chronicle {
  state: GameState;
  ending: EndingExplained | null = null;
  /** The start, and then each ply that has not been taken back. */
  private readonly line: Landmark[];
  /** The state's own `startedAt` moves on with each credit. */
  private turnStartedAt: number;
  private outageMs: number | null = null;

  constructor(private event: GameEvent) {
    this.state = replay([event]);
    this.line = [{ seq: event.seq, position: this.state.position }];
    this.turnStartedAt = this.state.createdAt;
  }

  add(event: GameEvent): void {
    const state = (this.state = evolve(this.state, event));
    const { startedAt } = state.turn;
    this.event = event;
    this.outageMs = null;
    switch (event.type) {
      case 'MovePlayed':
        this.outageMs = startedAt - this.turnStartedAt - event.data.spentMs - event.data.lagMs;
        this.line.push({ seq: event.seq, position: state.position });
        this.turnStartedAt = startedAt;
        break;
      case 'MovesTakenBack':
        this.line.length = event.data.toPly + 1;
        this.turnStartedAt = startedAt;
        break;
      case 'ClockCredited':
        this.outageMs = event.data.creditMs;
        break;
      case 'GameEnded':
        this.ending = explainEnding(event, state, this.line, this.turnStartedAt);
        break;
      case 'GameVoided':
        this.ending &&= withVoiding(this.ending, event);
    }
  }

  /** With its clocks read at the time of the last event. */
  game(): Game {
    const { state, event } = this;
    return view(snapshotOf(state), {
      now: Date.parse(event.at),
      downtimeMs: state.turn.downtimeMs,
    });
  }

  /** Of the last event. */
  entry(withPieces = false): TimelineEntry {
    const { state, event, outageMs } = this;
    const { seq, type, at, actor } = event;
    const played = event.type === 'MovePlayed' ? event.data : undefined;
    const game = this.game();
    const { ply, turn, fen, score, pieces, clock } = game;
    return {
      ...{ seq, type, at, actor },
      by: sideOf(state, actor) ?? (actor === SYSTEM_ACTOR ? 'system' : 'admin'),
      description: describe(state, event),
      move: played?.move ?? null,
      spentMs: played?.spentMs ?? null,
      lagMs: played?.lagMs ?? null,
      ...{ outageMs, ply, turn, fen, score },
      ...(withPieces && { pieces }),
      clocks: clock && { first: clock.first, second: clock.second },
      timeLeftMs: timeLeft(game),
      running: clock?.running ?? null,
      deadline: 'deadline' in event.data ? event.data.deadline : null,
    };
  }
}
