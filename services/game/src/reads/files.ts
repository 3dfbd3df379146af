import { accept, gameNotFound, partitionOfGame } from '@crownhead/contracts';
import { writePdn } from '@crownhead/pdn';
import { pliesOf, replay, snapshotOf } from '@crownhead/referee';
import { type AnswerTo, type Call, Nicknames, Serves } from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import { Journal } from '../journal/journal.js';

/** Well inside the gateway's patience with this service. */
const NAMES_WAIT_MS = 1_500;

@Controller()
export class GameFiles {
  constructor(
    @Inject(Journal) private readonly journal: Journal,
    @Inject(Nicknames) private readonly nicknames: Nicknames,
  ) {}

  @Serves()
  async getGamePdn({ input: { gameId } }: Call<'getGamePdn'>): Promise<AnswerTo<'getGamePdn'>> {
    if (partitionOfGame(gameId) === undefined) return gameNotFound();
    const events = await this.journal.eventsOf(gameId);
    if (events.length === 0) return gameNotFound();
    const state = replay(events);
    const { players, status, result, abortReason, createdAt, options } = snapshotOf(state).game;
    const people = Object.values(players).filter(({ bot }) => !bot);
    await this.nicknames.fill(people, NAMES_WAIT_MS);

    const termination = status === 'voided' ? status : (result?.reason ?? abortReason);
    return accept(
      writePdn({
        variant: state.variant,
        options,
        moves: pliesOf(state).map(({ move }) => move),
        winner: status === 'finished' ? (result?.winner ?? 'draw') : null,
        names: { first: players.first.nickname ?? '?', second: players.second.nickname ?? '?' },
        tags: {
          Event: `Crownhead ${state.setup.mode} game`,
          Date: createdAt.slice(0, 10).replaceAll('-', '.'),
          GameId: gameId,
          ...(termination && { Termination: termination }),
        },
      }),
    );
  }
}
