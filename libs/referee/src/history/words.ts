import type { GameEnding, GameEvent } from '@crownhead/contracts';
import type { Side } from '@crownhead/rules';
import type { GameState } from '../state.js';

export const secondsText = (ms: number): string => `${ms / 1_000} s`;

export function nameOf({ variant }: GameState, side: Side): string {
  const colour = variant.colours[side];
  return colour.charAt(0).toUpperCase() + colour.slice(1);
}

function resultText(state: GameState, { winner, reason }: GameEnding): string {
  if (winner) return `${nameOf(state, winner)} won (${reason})`;
  return `The game ended with no winner (${reason})`;
}

/** One line of a timeline. */
export function describe(state: GameState, { type, data }: GameEvent): string {
  switch (type) {
    case 'GameCreated':
      return `A ${data.mode} game of ${state.variant.name} began.`;
    case 'MovePlayed':
      return `${nameOf(state, data.side)} played ${data.move}.`;
    case 'ClockCredited':
      return `${nameOf(state, data.side)} was given back ${secondsText(data.creditMs)} for an outage.`;
    case 'DrawOffered':
      return `${nameOf(state, data.side)} offered a draw.`;
    case 'DrawDeclined':
      return `${nameOf(state, data.side)} declined the draw.`;
    case 'MovesTakenBack':
      return `The moves after ply ${data.toPly} were taken back.`;
    case 'GameEnded':
      return `${resultText(state, data)}.`;
    case 'GameVoided':
      return `The result was voided (${data.reason}).`;
  }
}
