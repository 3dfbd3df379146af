import type { GameEvent, ServiceCommand } from '@crownhead/contracts';
import { replay } from '@crownhead/referee';
import type { Side } from '@crownhead/rules';
import { nextCommand } from './next-command.js';

export interface Task {
  /** The game's events, as JSON. */
  readonly log: readonly string[];
  readonly side: Side;
  /** Undefined for the level's own time. */
  readonly movetimeMs: number | undefined;
}

/** Runs on a worker thread. */
export default function think({ log, side, movetimeMs }: Task): ServiceCommand | undefined {
  const state = replay(log.map((json) => JSON.parse(json) as GameEvent));
  const means = { movetimeMs, now: () => performance.now(), random: Math.random };
  const command = nextCommand(state, side, means);
  const { id: gameId, seq } = state;
  const commandId = `computer.${seq}`;
  return command && { type: 'ActForComputer', version: 1, gameId, commandId, seq, side, command };
}
