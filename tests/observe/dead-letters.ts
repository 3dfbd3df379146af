import { makeGameId, partitionOfGame } from '@crownhead/contracts';
import { Database } from '@crownhead/db';
import { runCommand, waitUntil } from '@crownhead/launcher';
import { EmbeddedLog, KafkaLog } from '@crownhead/log';
import { finishedGame } from '../matchmaking/queue.fixture.js';
import { outcomeOf } from '../support/games.js';
import { scrapeAll, sumOf } from './observe.fixture.js';

const STEERING = '\u001b[2J\u009b31m\u202e';

export function deadLetters(arena) {
  async function run(...args) {
    const command = runCommand(['dead-letters', ...args, `--data=${arena.system.dataDir}`]);
    return { exit: await command.exited, output: command.output() };
  }
  let log;
  beforeAll(async () => {
    const { databaseUrl, kafkaBrokers: brokers } = arena.system;
    log = arena.closeLater(
      brokers
        ? new KafkaLog({ brokers: String(brokers).split(','), gamePartitions: 1, sessionMs: 6_000 })
        : await EmbeddedLog.openToRead(arena.closeLater(new Database(databaseUrl))),
    );
  });
  async function read(topic, partition = 0) {
    const { low, high } = (await log.bounds(topic))[partition];
    const values = [];
    for await (const { records } of log.scan(topic, partition, low, high))
      for (const { value } of records) values.push(JSON.parse(value));
    return values;
  }
  const send = (topic, key, value) =>
    arena.query('INSERT INTO game.outbox (topic, partition, records) VALUES ($1, 0, $2)', [
      topic,
      `${key} ${typeof value === 'string' ? value : JSON.stringify(value)}`,
    ]);

  test('each is listed, and then replayed with its effect or dismissed', async () => {
    const { game, first } = await finishedGame(arena);
    const [{ data: setup }] = (await first.listGameEvents(game)).items;
    const isEnded = async () =>
      (
        await arena.query('SELECT FROM matchmaking.started_games WHERE id = $1 AND ended', [
          game.gameId,
        ])
      ).length > 0;
    await waitUntil('matchmaking to hear of the end', isEnded);

    // Nobody can read the first. The second is in the wrong partition, and too long for its letter.
    await send('game.commands', 'junk', `junk${STEERING}`);
    const gameId = makeGameId(1, 'LostCommand00000');
    const padding = 'x'.repeat(60_000);
    const creation = { type: 'CreateGame', version: 1, gameId, commandId: 'lost', setup, padding };
    await send('game.commands', gameId, creation);
    // The third is as an older version leaves a record that it passes over, and comes twice.
    const finish = (await read('game.lifecycle', partitionOfGame(game.gameId))).find(
      ({ gameId, type }) => gameId === game.gameId && type === 'GameFinished',
    );
    await arena.query('UPDATE matchmaking.started_games SET ended = false WHERE id = $1', [
      game.gameId,
    ]);
    const letter = {
      ...{ service: 'matchmaking', topic: 'game.lifecycle', partition: 0, cause: 'Unknown' },
      ...{ key: game.gameId, value: JSON.stringify(finish) },
    };
    await send('dead.letters', 'matchmaking', letter);
    await send('dead.letters', 'matchmaking', letter);
    await waitUntil('the letters', async () => {
      const keys = (await read('dead.letters')).map(({ key }) => key);
      return ['junk', gameId, game.gameId].every((key) => keys.includes(key));
    });
    expect(await outcomeOf(first.getGame({ gameId }))).toBe('game_not_found');
    await waitUntil(
      'the count',
      async () => sumOf(await scrapeAll(arena), 'crownhead_dead_letters_total') >= 2,
    );

    const [replayed, unknown] = await Promise.all([
      run('replay', 'all'),
      run('dismiss', 'nothing'),
    ]);
    expect(unknown).toEqual({ exit: 1, output: 'error: No letter has the id nothing.\n' });
    expect(replayed.exit).toBe(1);
    expect(replayed.output).toContain('replayed: the command was sent again');
    expect(replayed.output).toContain('replayed: matchmaking was rebuilt');
    expect(replayed.output).toContain('Letters not replayed: 1.');
    expect(await isEnded()).toBe(true);
    await waitUntil(
      'the game',
      async () => (await outcomeOf(first.getGame({ gameId }))) === 'accepted',
    );

    const open = await run('list');
    const [, id] =
      /^(\w{12}) {2}open {2}game {2}game.commands partition 0 offset \d+ .*\n.*\n.*\n$/.exec(
        open.output,
      );
    expect(open.output).toContain(String.raw`value: junk\u001b[2J\u009b31m\u202e`);
    for (const character of '\u001b\u009b\u202e')
      expect(open.output + replayed.output).not.toContain(character);

    expect(await run('dismiss', id)).toEqual({ exit: 0, output: `${id}  dismissed\n` });
    const all = (await run('list', '--all', '--json')).output.trim().split('\n');
    expect(
      all
        .map((line) => JSON.parse(line))
        .map(({ key, outcome }) => [key, outcome])
        .sort(),
    ).toEqual(
      [
        ['junk', 'dismissed'],
        [gameId, 'replayed'],
        [game.gameId, 'replayed'],
      ].sort(),
    );
  });
}
