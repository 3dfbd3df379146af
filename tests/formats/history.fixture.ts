import { variants } from '@crownhead/rules';
import { idOf } from '../accounts/accounts.fixture.js';
import { lostOnTime } from '../audit/audit.fixture.js';
import { members, rankedPair, signalOf } from '../insights/ranked.fixture.js';
import { newPool, pairUp, queueUp } from '../matchmaking/queue.fixture.js';
import { moveAgainstComputer } from '../projections/projections.fixture.js';
import { follow, outcomeOf, play } from '../support/games.js';
import { findLine, OPENING } from '../support/lines.js';

const A_DAY = { kind: 'fischer', mainMs: 86_400_000, incrementMs: 1_000 };
const CLOCKS = [
  A_DAY,
  { kind: 'none' },
  { kind: 'byoyomi', mainMs: 60_000, periods: 3, periodMs: 30_000 },
];

/** The shortest of some random games, each played to its end by the rules. */
const wholeGame = (variant) =>
  Array.from(
    { length: 20 },
    (_, n) => findLine({ variant, seed: n + 1, isWanted: () => true }).moves,
  )
    .sort((one, other) => one.length - other.length)
    .at(0);

async function opened(arena, settings) {
  const table = await arena.startGame({ timeControl: A_DAY, ...settings });
  await play(table, OPENING.slice(0, 4));
  return table;
}

async function friendlyGames(arena, operator) {
  for (const [index, { id: variant }] of variants.entries())
    await play(
      await arena.startGame({ variant, timeControl: CLOCKS[index % 3] }),
      wholeGame(variant),
    );

  const { gameId, first, second } = await opened(arena);
  await outcomeOf(first.move({ gameId, ply: 5, move: '1-2' }));
  const declined = await first.offerDraw({ gameId, ply: 4 });
  await second.answerDraw({ gameId, offerSeq: declined.seq, accept: false });
  const agreed = await second.offerDraw({ gameId, ply: 4 });
  await first.answerDraw({ gameId, offerSeq: agreed.seq, accept: true });
  await first.offerRematch({ gameId });

  for (const outcome of ['abort', 'draw']) {
    const { gameId } = await opened(arena);
    await operator.endGame({ gameId, outcome, reason: 'platform_fault', note: 'Sự cố máy chủ' });
  }
  await lostOnTime(arena);
  const unplayed = await arena.startGame();
  await unplayed.first.resign({ gameId: unplayed.gameId });
}

async function queuedGames(arena, operator, pair) {
  const ranked = await (await rankedPair(pair, 'russian')).loseInTurn([1, 1, 1, 1, 1, 1]);
  const { id: signalId } = await signalOf(operator, ranked.ids[1], 'sandbagging', 6);
  await operator.dismissSignal({ signalId });
  await operator.voidGame({ gameId: ranked.gameIds[0], reason: 'collusion' });
  await (await queueUp(pair[0], newPool())).cancel();
  const { id: gameId } = await pairUp(...pair, newPool('co-toan'));
  await pair[0].resign({ gameId });
}

async function accounts(arena, operator) {
  const [banned, pardoned, erased] = await members(arena, 'Ольга', 'João', 'สมชาย');
  for (const client of [banned, pardoned])
    await operator.banPlayer({ playerId: idOf(client), reason: 'abuse', note: 'Tab\there' });
  await operator.unbanPlayer({ playerId: idOf(pardoned), reason: 'mistake' });
  await erased.eraseAccount({ playerId: idOf(erased) });
  await operator.addNote({ subject: idOf(banned), text: 'Two\nlines, a "quote" and a \\' });
  return idOf(banned);
}

async function againstComputer(first) {
  const { gameId } = await first.createBotGame({
    variant: 'american',
    level: 'easy',
    side: 'first',
  });
  await moveAgainstComputer({ gameId, first });
  await first.takeBack({ gameId, ply: 1 });
  await moveAgainstComputer({ gameId, first });
  return gameId;
}

/** Uses all that is stored. API keys stand for the players afterwards, since they never lapse. */
export async function makeHistory(arena, operator) {
  const pair = await members(arena, 'Nguyễn Văn Bình', 'Trần Thị Hà');
  await operator.grantRole({ playerId: idOf(pair[0]), role: 'admin' });
  await friendlyGames(arena, operator);
  await queuedGames(arena, operator, pair);
  const bannedId = await accounts(arena, operator);
  await pair[1].resign({ gameId: await againstComputer(pair[1]) });
  const withComputer = await againstComputer(pair[1]);

  const { code } = await pair[0].createInvite({
    variant: 'american',
    side: 'first',
    timeControl: A_DAY,
  });
  const live = { ...(await pair[1].acceptInvite({ code })), first: pair[0], second: pair[1] };
  await play(live, OPENING.slice(0, 2));
  const credited = await opened(arena);
  await arena.query(`
    INSERT INTO matchmaking.outbox (topic, partition, records)
    VALUES ('matchmaking.events', 0, 'unreadable {')`);
  await arena.system.restart();
  await play(credited, OPENING.slice(4), 5);
  await credited.first.resign({ gameId: credited.gameId });
  await follow(pair[0], live.gameId).upToSeq(4);
  await operator.verifyGame({ gameId: credited.gameId });

  const [first, second] = await Promise.all(pair.map((one) => one.createApiKey({ name: 'Tests' })));
  return {
    apiKeys: { first: first.key, second: second.key },
    playerIds: [...pair.map(idOf), bannedId],
    live: { timed: live.gameId, withComputer },
  };
}
