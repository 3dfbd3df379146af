import {
  accept,
  type Answer,
  type Note,
  operations,
  partitionOfGame,
  refuse,
} from '@crownhead/contracts';
import { Database, type Prisma } from '@crownhead/db';
import { type AnswerTo, type Call, type PlayersCall, Serves } from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import { olderThan, pageOf } from '../pages.js';
import { type Change, Changes } from '../players/changes.js';
import { ID_LENGTH } from '../players/player-row.js';
import { Secrets } from '../tokens/secrets.js';

const noteOf = ({ text, createdAt, ...note }: Prisma.NoteModel): Note => ({
  ...note,
  text: text ?? '',
  createdAt: createdAt.toISOString(),
});

/** `requestId` is the same in each try of a request. A player who is the subject must be locked. */
export async function writeNote(
  change: Change,
  requestId: string,
  { subject, text, author }: Pick<Note, 'subject' | 'text' | 'author'>,
): Promise<Answer<Note>> {
  const id = `n${requestId.slice(0, ID_LENGTH)}`;
  const data = { id, subject, text, author, createdAt: new Date() };
  const { count } = await change.tx.note.createMany({ data, skipDuplicates: true });
  if (count > 0) change.logAction({ type: 'NoteAdded', actor: author, subject, detail: id });
  const note = await change.tx.note.findFirst({ where: { id, subject, text } });
  return note
    ? accept(noteOf(note))
    : refuse(
        'idempotency_key_reused',
        'This idempotency key made another note, or one that is erased.',
      );
}

@Controller()
export class Notes {
  constructor(
    @Inject(Database) private readonly db: Database,
    @Inject(Changes) private readonly changes: Changes,
    @Inject(Secrets) private readonly secrets: Secrets,
  ) {}

  @Serves()
  addNote(call: PlayersCall<'addNote'>): Promise<AnswerTo<'addNote'>> {
    const { playerId: author, idempotencyKey, input } = call;
    // Game depends on auth, so auth cannot ask it whether a game exists.
    const isOnGame = partitionOfGame(input.subject) !== undefined;
    return this.changes.asAdmin(author, async (change) =>
      isOnGame || (await change.lock(input.subject))
        ? writeNote(change, this.secrets.derive('note', idempotencyKey), { ...input, author })
        : refuse('player_not_found', "The subject is no player's id, and not a game's."),
    );
  }

  @Serves()
  async listNotes({
    input: { subject, cursor, limit },
  }: Call<'listNotes'>): Promise<AnswerTo<'listNotes'>> {
    const rest = olderThan(cursor, 'createdAt', 'id');
    if (!rest.ok) return rest;
    const notes = await this.db.prisma.note.findMany({
      where: { subject, text: { not: null }, ...rest.value },
      orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
      take: limit + 1,
    });
    return accept(pageOf(notes.map(noteOf), limit, operations.listNotes));
  }

  @Serves()
  eraseNote({
    playerId: actor,
    input: { noteId: id },
  }: PlayersCall<'eraseNote'>): Promise<AnswerTo<'eraseNote'>> {
    return this.changes.asAdmin(actor, async (change) => {
      const note = await change.tx.note.findUnique({ where: { id } });
      if (!note) return refuse('note_not_found', 'No note has this id.');
      const { count } = await change.tx.note.updateMany({
        where: { id, text: { not: null } },
        data: { text: null },
      });
      if (count > 0)
        change.logAction({ type: 'NoteErased', actor, subject: note.subject, detail: id });
      return accept({ id });
    });
  }
}
