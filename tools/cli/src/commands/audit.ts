import type { CorrectionReason, Game, Incident, RequestOf } from '@crownhead/contracts';
import { drawBoard } from '../demo/board.js';
import type { Printing } from '../listing.js';
import { operatorClient, printable } from '../operator.js';
import { incidentsText, seatsText, standingText, timelineText } from './audit-text.js';

export interface RulingOptions extends Printing {
  reason: CorrectionReason;
  note?: string;
}

function print({ json }: Printing, answer: unknown, paragraphs: (string | undefined)[]): void {
  console.log(json ? printable(JSON.stringify(answer)) : paragraphs.filter(Boolean).join('\n\n'));
}

export async function timeline(gameId: string, options: Printing): Promise<void> {
  const client = await operatorClient(options);
  let page = await client.getGameTimeline({ gameId });
  const items = [...page.items];
  while (page.hasMore) {
    page = await client.getGameTimeline({ gameId, after: items.length });
    items.push(...page.items);
  }
  const { game, ending } = page;
  print(options, { game, ending, items }, [
    `${standingText(game)}\n${seatsText(game)}`,
    timelineText(items),
    ending?.explanation,
  ]);
}

export async function position(gameId: string, seq: number, options: Printing): Promise<void> {
  const client = await operatorClient(options);
  const game = await client.getGameAt({ gameId, seq });
  const variant = (await client.listVariants()).items.find(({ id }) => id === game.variant);
  print(options, game, [
    `At event ${seq}, after ply ${game.ply}, ${standingText(game)}\n${seatsText(game)}`,
    variant && drawBoard(variant, game.pieces),
    game.fen,
  ]);
}

export async function incidents(gameId: string, options: Printing): Promise<void> {
  const client = await operatorClient(options);
  const items: Incident[] = [];
  let cursor: string | undefined;
  do {
    const page = await client.listGameIncidents({ gameId, cursor });
    items.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  print(options, { items }, [incidentsText(items)]);
}

export async function dispute(gameId: string, options: Printing): Promise<void> {
  const client = await operatorClient(options);
  const found = await client.getTimeDispute({ gameId });
  const { ending } = await client.getGameTimeline({ gameId });
  print(options, found, [
    `${found.verdict}: ${found.explanation}`,
    ending?.explanation,
    found.clock ? incidentsText(found.evidence) : undefined,
  ]);
}

const printRuled = (options: Printing, game: Game) => print(options, game, [standingText(game)]);

export async function endGame(
  ending: Pick<RequestOf<'endGame'>, 'gameId' | 'outcome'>,
  { reason, note, ...options }: RulingOptions,
): Promise<void> {
  const client = await operatorClient(options);
  printRuled(options, await client.endGame({ ...ending, reason, note }));
}

export async function voidGame(
  gameId: string,
  { reason, note, ...options }: RulingOptions,
): Promise<void> {
  const client = await operatorClient(options);
  printRuled(options, await client.voidGame({ gameId, reason, note }));
}
