import type { CorrectionReason, Note, PlayerAccount } from '@crownhead/contracts';
import { type Listing, print, type Printing, printList } from '../listing.js';
import { operatorClient, type OperatorOptions, printable } from '../operator.js';

export interface BanOptions extends Printing {
  reason: CorrectionReason;
  note?: string;
}

function accountLines({ id, nickname, signedIn, roles, createdAt, ban }: PlayerAccount): string[] {
  const facts = [
    nickname === null ? 'erased' : signedIn ? 'signed in' : 'guest',
    ...roles,
    `joined ${createdAt}`,
  ];
  const standing = ban
    ? `banned for ${ban.reason} by ${ban.actor} at ${ban.bannedAt}`
    : 'not banned';
  return [`${id}${nickname === null ? '' : ` (${nickname})`}: ${facts.join(', ')}; ${standing}`];
}

/** The text is indented, so that none of its lines can pass for another note's heading. */
const noteLines = ({ id, author, createdAt, text }: Note): string[] => [
  `${id} by ${author} at ${createdAt}`,
  ...text.split(/\r?\n/).map((line) => `  ${line}`),
];

export async function find(query: string, options: Listing): Promise<void> {
  const client = await operatorClient(options);
  await printList((page) => client.searchPlayers({ query, ...page }), accountLines, options);
}

export async function show(playerId: string, options: Printing): Promise<void> {
  const client = await operatorClient(options);
  print(await client.getPlayerAccount({ playerId }), accountLines, options);
}

export async function changeBan(
  change: 'banPlayer' | 'unbanPlayer',
  playerId: string,
  options: BanOptions,
): Promise<void> {
  const client = await operatorClient(options);
  const { reason, note } = options;
  print(await client[change]({ playerId, reason, note }), accountLines, options);
}

export async function listBans(options: Listing): Promise<void> {
  const client = await operatorClient(options);
  await printList((page) => client.listBannedPlayers(page), accountLines, options);
}

export async function playerData(playerId: string, options: OperatorOptions): Promise<void> {
  const client = await operatorClient(options);
  console.log(printable(JSON.stringify(await client.getBannedPlayerData({ playerId }))));
}

export async function erasePlayer(playerId: string, options: OperatorOptions): Promise<void> {
  const client = await operatorClient(options);
  const { erasedAt } = await client.eraseBannedPlayer({ playerId });
  console.log(`${playerId} was erased at ${erasedAt}`);
}

export async function addNote(
  note: Pick<Note, 'subject' | 'text'>,
  options: Printing,
): Promise<void> {
  const client = await operatorClient(options);
  print(await client.addNote(note), noteLines, options);
}

export async function listNotes(subject: string, options: Listing): Promise<void> {
  const client = await operatorClient(options);
  await printList((page) => client.listNotes({ subject, ...page }), noteLines, options);
}

export async function eraseNote(noteId: string, options: OperatorOptions): Promise<void> {
  const client = await operatorClient(options);
  console.log(`${(await client.eraseNote({ noteId })).id} is erased`);
}
