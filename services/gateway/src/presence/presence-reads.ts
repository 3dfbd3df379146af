import {
  accept,
  type Answer,
  type Game,
  partitionOfGame,
  type Presence,
} from '@crownhead/contracts';
import { LiveStore, presenceAnswerChannel, presenceQuestionChannel } from '@crownhead/live';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { OwnerLink } from '../games/owner-link.js';
import { withComputers } from './room.js';

/** A game can be read from the journal while it has no owner, and must not wait long for one. */
const PATIENCE_MS = 1_000;
/** An owner that has answered no heartbeat for this long is not asked. */
const SILENCE_MS = 2_000;

interface Question {
  readonly answered: Promise<Presence | undefined>;
  readonly settle: (presence?: Presence) => void;
}

/** Gives a game that is read its presence, which only its owner knows. */
@Injectable()
export class PresenceReads implements OnModuleDestroy {
  /** By game. Reads at the same time share one. */
  private readonly questions = new Map<string, Question>();
  private readonly stopListening: () => void;

  constructor(
    @Inject(OwnerLink) private readonly link: OwnerLink,
    @Inject(LiveStore) private readonly live: LiveStore,
  ) {
    this.stopListening = live.subscribe(presenceAnswerChannel(link.id), ({ gameId, presence }) =>
      this.questions.get(gameId)?.settle(presence),
    );
  }

  async addTo(gameId: string, reading: Promise<Answer<Game>>): Promise<Answer<Game>> {
    const [game, sum] = await Promise.all([reading, this.ask(gameId)]);
    if (!game.ok || !sum) return game;
    return accept({ ...game.value, presence: withComputers(sum, game.value.players) });
  }

  onModuleDestroy(): void {
    this.stopListening();
  }

  private async ask(gameId: string): Promise<Presence | undefined> {
    const partition = partitionOfGame(gameId) ?? -1;
    if ((this.link.silences()[partition] ?? Infinity) > SILENCE_MS) return undefined;
    const asked = this.questions.get(gameId);
    if (asked) return asked.answered;

    let settle!: Question['settle'];
    const answered = new Promise<Presence | undefined>((resolve) => (settle = resolve));
    const timer = setTimeout(settle, PATIENCE_MS, undefined);
    this.questions.set(gameId, { answered, settle });
    this.live.publish(presenceQuestionChannel(partition), { gatewayId: this.link.id, gameId });
    return answered.finally(() => {
      clearTimeout(timer);
      this.questions.delete(gameId);
    });
  }
}
