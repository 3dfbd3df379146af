import {
  accountBanned,
  type Holder,
  LONGEST_TOKEN_SECONDS,
  type Notice,
  NOTICE_KEPT_MS,
  refuse,
  type Refused,
} from '@crownhead/contracts';

/** A token or an API key that was found good. A socket keeps one for as long as it is open. */
export interface Credential {
  readonly holder: Holder;
  /** Of the key that signed it; an API key has none. */
  readonly keyId?: string;
  /** The `updatedAt` of the revocations that it was last compared with. */
  checkedAt: number;
  /** For good. */
  lapse?: Refused;
  /** While it lasts, it is told in place of any lapse. */
  ban?: Refused;
}

/** What this gateway has heard from auth, which makes credentials lapse before their time. */
export class Revocations {
  updatedAt = 0;
  /** By subject, oldest first. */
  private readonly notices = new Map<string, Notice & { heardAt: number }>();
  private keyIds: readonly string[] = [];

  hear(notices: readonly Notice[], now = performance.now()): void {
    for (const notice of notices) {
      this.notices.delete(notice.subject);
      this.notices.set(notice.subject, { ...notice, heardAt: now });
    }
    for (const { subject, heardAt } of this.notices.values()) {
      if (now - heardAt < NOTICE_KEPT_MS) break;
      this.notices.delete(subject);
    }
    this.updatedAt = now;
  }

  trust(keyIds: readonly string[], now = performance.now()): void {
    this.keyIds = keyIds;
    this.updatedAt = now;
  }

  credentialOf(holder: Holder, keyId?: string): Credential {
    const credential: Credential = { holder, keyId, checkedAt: this.updatedAt };
    this.compare(credential);
    return credential;
  }

  /** Between two answers from auth, a move pays for one comparison of numbers. */
  lapseOf(credential: Credential): Refused | undefined {
    if (credential.checkedAt !== this.updatedAt) this.compare(credential);
    return credential.ban ?? credential.lapse;
  }

  private compare(credential: Credential): void {
    const { playerId, seq } = credential.holder;
    const ofPlayer = this.notices.get(playerId);
    // A later `seq` was given out after an unban that has yet to be heard of.
    credential.ban =
      ofPlayer?.banned && seq <= ofPlayer.minSeq ? accountBanned(playerId) : undefined;
    credential.lapse ??= this.judge(credential);
    credential.checkedAt = this.updatedAt;
  }

  private judge({ holder, keyId, checkedAt }: Credential): Refused | undefined {
    const ofPlayer = this.notices.get(holder.playerId);
    if (ofPlayer?.ended) return refuse('invalid_token', 'This account has been erased.');
    if (this.notices.get(holder.credentialId)?.ended)
      return refuse('invalid_token', 'This session or API key has been ended.');
    if (ofPlayer && holder.seq < ofPlayer.minSeq)
      return refuse('token_expired', "The player's rights have changed: refresh the token.");
    if (keyId !== undefined && !this.keyIds.includes(keyId))
      return refuse('token_expired', "The token's key has been retired: refresh it.");
    // A notice about it may have come and gone since.
    if (this.updatedAt - checkedAt > LONGEST_TOKEN_SECONDS * 1_000)
      return refuse('token_expired', 'The token has been unused for a day: refresh it.');
    return undefined;
  }
}
