import {
  type CorrectionReason,
  type Note,
  PAGE_SIZE,
  type PlayerAccount,
} from '@crownhead/contracts';
import { operatorClient, type OperatorOptions, printable } from '../operator.js';

export interface ShowOptions extends OperatorOptions {
  json?: boolean;
}
export interface ListOptions extends ShowOptions {
  limit: number;
}
export interface BanOptions extends ShowOptions {
  reason: CorrectionReason;
  note?: string;
}

type ReadPage<Item> = (page: {
  cursor?: string;
  limit: number;
}) => Promise<{ items: Item[]; nextCursor: string | null }>;

function accountText({ id, nickname, signedIn, roles, createdAt, ban }: PlayerAccount): string {
  const facts = [
    nickname === null ? 'erased' : signedIn ? 'signed in' : 'guest',
    ...roles,
    `joined ${createdAt}`,
  ];
  const standing = ban
    ? `banned for ${ban.reason} by ${ban.actor} at ${ban.bannedAt}`
    : 'not banned';
  return `${id}${nickname === null ? '' : ` (${printable(nickname)})`}: ${facts.join(', ')}; ${standing}`;
}

/** The text is indented, so that none of its lines can pass for another note's heading. */
const noteText = ({ id, author, createdAt, text }: Note): string =>
  [
    `${id} by ${author} at ${createdAt}`,
    ...text.split(/\r?\n/).map((line) => `  ${printable(line)}`),
  ].join('\n');

const jsonOf = (value: unknown): string => printable(JSON.stringify(value));

const print = <Item>(item: Item, textOf: (item: Item) => string, { json }: ShowOptions) =>
  console.log(json ? jsonOf(item) : textOf(item));

async function printList<Item>(
  read: ReadPage<Item>,
  textOf: (item: Item) => string,
  options: ListOptions,
): Promise<void> {
  let cursor: string | undefined;
  for (let left = options.limit; left > 0;) {
    const { items, nextCursor } = await read({ cursor, limit: Math.min(left, PAGE_SIZE.most) });
    for (const item of items) print(item, textOf, options);
    if (items.length === 0 && cursor === undefined && !options.json) console.log('None.');
    if (nextCursor === null) return;
    cursor = nextCursor;
    left -= items.length;
  }
  console.error('There are more: raise --limit.');
}

export async function find(query: string, options: ListOptions): Promise<void> {
  const client = await operatorClient(options);
  await printList((page) => client.searchPlayers({ query, ...page }), accountText, options);
}

export async function show(playerId: string, options: ShowOptions): Promise<void> {
  const client = await operatorClient(options);
  print(await client.getPlayerAccount({ playerId }), accountText, options);
}

export async function changeBan(
  change: 'banPlayer' | 'unbanPlayer',
  playerId: string,
  options: BanOptions,
): Promise<void> {
  const client = await operatorClient(options);
  const { reason, note } = options;
  print(await client[change]({ playerId, reason, note }), accountText, options);
}

export async function listBans(options: ListOptions): Promise<void> {
  const client = await operatorClient(options);
  await printList((page) => client.listBannedPlayers(page), accountText, options);
}

export async function playerData(playerId: string, options: OperatorOptions): Promise<void> {
  const client = await operatorClient(options);
  console.log(jsonOf(await client.getBannedPlayerData({ playerId })));
}

export async function erasePlayer(playerId: string, options: OperatorOptions): Promise<void> {
  const client = await operatorClient(options);
  const { erasedAt } = await client.eraseBannedPlayer({ playerId });
  console.log(`${playerId} was erased at ${erasedAt}`);
}

export async function addNote(
  note: Pick<Note, 'subject' | 'text'>,
  options: ShowOptions,
): Promise<void> {
  const client = await operatorClient(options);
  print(await client.addNote(note), noteText, options);
}

export async function listNotes(subject: string, options: ListOptions): Promise<void> {
  const client = await operatorClient(options);
  await printList((page) => client.listNotes({ subject, ...page }), noteText, options);
}

export async function eraseNote(noteId: string, options: OperatorOptions): Promise<void> {
  const client = await operatorClient(options);
  console.log(`${(await client.eraseNote({ noteId })).id} is erased`);
}
