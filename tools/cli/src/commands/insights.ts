import type { AdminAction, RequestOf, Signal, SignalGame } from '@crownhead/contracts';
import { type Listing, print, type Printing, printList, type ReadPage } from '../listing.js';
import { operatorClient } from '../operator.js';

export type SignalOptions = Listing &
  Pick<RequestOf<'listSignals'>, 'status' | 'kind'> & { player?: string };
export type ActionOptions = Listing &
  Pick<RequestOf<'listAdminActions'>, 'actor' | 'subject' | 'action'>;
export type DismissOptions = Printing & { through?: string };

function gameLine(game: SignalGame): string {
  const { gameId, endedAt, variant, loserId, reason, plies, timing, voided } = game;
  const what = timing
    ? `${timing.evenMoves} of ${timing.timedMoves} moves took about ${timing.medianMs} ms`
    : `${loserId} lost after ${plies} plies (${reason})`;
  return `  ${endedAt}  ${gameId}  ${variant}: ${what}${voided ? ', voided' : ''}`;
}

function signalLines(signal: Signal): string[] {
  const { id, kind, pattern, status, players, games, evidence, dismissal } = signal;
  const names = players.map(({ id, nickname }) => (nickname ? `${id} (${nickname})` : id));
  const who = names.join(pattern === 'feeding' ? ' is fed by ' : ' trades wins with ');
  return [
    `${id}  ${kind}, ${status}: ${who}, in ${games} games`,
    ...(dismissal ? [`  dismissed by ${dismissal.actor}, through ${dismissal.through}`] : []),
    ...evidence.map(gameLine),
    ...(games > evidence.length ? [`  and ${games - evidence.length} earlier`] : []),
  ];
}

const actionLines = ({ at, actor, type, subject, detail }: AdminAction) => [
  [at, actor, type, subject, detail].filter(Boolean).join('  '),
];

export async function signals(options: SignalOptions): Promise<void> {
  const { status, kind, player: playerId } = options;
  const client = await operatorClient(options);
  const read: ReadPage<Signal> = (page) => client.listSignals({ status, kind, playerId, ...page });
  await printList(read, signalLines, options);
}

export async function dismiss(signalId: string, options: DismissOptions): Promise<void> {
  const client = await operatorClient(options);
  print(await client.dismissSignal({ signalId, through: options.through }), signalLines, options);
}

export async function actions(options: ActionOptions): Promise<void> {
  const { actor, subject, action } = options;
  const client = await operatorClient(options);
  const read: ReadPage<AdminAction> = (page) =>
    client.listAdminActions({ actor, subject, action, ...page });
  await printList(read, actionLines, options);
}
