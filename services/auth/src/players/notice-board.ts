import { accept, type Notice, NOTICE_KEPT_MS } from '@crownhead/contracts';
import { Database, type Prisma, sql } from '@crownhead/db';
import { type AnswerTo, type Call, Serves } from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';

const PAGE = 5_000;

/** Whether the player is banned is looked up as the notice is read. */
export type Posting = Omit<Notice, 'banned'>;

/**
 * Must come last in its transaction. The lock is held until the commit, so positions are
 * committed in order, and a reader that asks after its last one misses none.
 */
export async function postNotices(
  tx: Prisma.TransactionClient,
  notices: readonly Posting[],
): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('auth.notices'))`;
  await tx.$executeRaw`
    INSERT INTO auth.notices AS old (subject, ended, min_seq, posted_at)
    SELECT *, now() FROM json_to_recordset(${JSON.stringify(notices)}::json)
      AS given (subject text, ended boolean, "minSeq" int)
    ON CONFLICT (subject) DO UPDATE SET
      position = excluded.position,
      ended = old.ended OR excluded.ended,
      min_seq = greatest(old.min_seq, excluded.min_seq),
      posted_at = excluded.posted_at`;
  await tx.notice.deleteMany({
    where: { postedAt: { lt: new Date(Date.now() - NOTICE_KEPT_MS) } },
  });
}

@Controller()
export class NoticeBoard {
  constructor(@Inject(Database) private readonly db: Database) {}

  @Serves()
  async getNotices({ input: { after } }: Call<'getNotices'>): Promise<AnswerTo<'getNotices'>> {
    const rows = await this.db.query<Notice & { position: string }>(sql`
      SELECT position, subject, ended, min_seq AS "minSeq",
        EXISTS (SELECT FROM auth.bans WHERE player_id = subject) AS banned
      FROM auth.notices WHERE position > ${after} ORDER BY position LIMIT ${PAGE}`);
    return accept({
      notices: rows.map(({ subject, ended, minSeq, banned }) => ({
        subject,
        ended,
        minSeq,
        banned,
      })),
      last: Number(rows.at(-1)?.position ?? after),
      hasMore: rows.length === PAGE,
      now: Date.now(),
    });
  }
}
