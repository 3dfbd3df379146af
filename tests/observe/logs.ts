import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findFreePorts, runCommand, waitUntil } from '@crownhead/launcher';
import { bearing } from '../accounts/accounts.fixture.js';
import { outcomeOf } from '../support/games.js';
import { emailOf, signIn } from '../support/sign-in.js';
import { linesOf, post, serviceLines } from './observe.fixture.js';

/** Makes the process warn and then crash, on a signal. */
const FAULT = `process.once('SIGUSR2', () => {
  process.emitWarning('old');
  setImmediate(() => Promise.reject(new Error(process.env.REDIS_URL)));
})`;

/** Gives the lines, parsed. */
function expectJson(lines) {
  expect(
    lines.filter((line) => !/^{"level":"\w+","time":"[\d-]+T.*"service":"\w+"/.test(line)),
  ).toEqual([]);
  return lines.map((line) => JSON.parse(line));
}

export function logs(arena, provider) {
  test('a failed request is logged by each service, with its id and without its data', async () => {
    const guest = await arena.guest();
    await arena.query(
      `ALTER TABLE auth.players ADD CONSTRAINT fault CHECK (nickname <> 'Hush' || 'name') NOT VALID`,
    );
    const { status, traceId } = await post(arena, guest, '/v1/me/nickname', {
      nickname: 'Hushname',
    });
    await arena.query('ALTER TABLE auth.players DROP CONSTRAINT fault');

    expect(status).toBe(503);
    const operation = 'changeNickname';
    expect(await linesOf(arena, traceId)).toEqual(
      expect.arrayContaining([
        expect.objectContaining({
          level: 'error',
          operation,
          msg: expect.stringMatching(/constraint.*fault/),
        }),
        expect.objectContaining({
          level: 'warn',
          service: 'gateway',
          operation,
          code: 'unavailable',
        }),
      ]),
    );
    expect(arena.system.logs()).not.toContain('Hushname');
  });

  test('every line is JSON, and none holds a secret or a name', async () => {
    const [account, nickname] = ['hush-account', 'Hush Member'];
    const member = await signIn(arena, { account, nickname, face: 'WebSocket' });
    const { token, refreshToken } = member.session;
    const { key } = await member.createApiKey({ name: 'hush-key' }, { idempotencyKey: 'hush-try' });
    await bearing(arena, key).getAccount();
    const { code } = await member.createInvite({ variant: 'american' });
    await arena.connect().getInvite({ code });
    const renewed = await arena.connect().refreshTokens({ refreshToken });
    expect(await outcomeOf(member.getGame({ gameId: token }))).not.toBe('accepted');
    const { traceId } = await post(arena, member, '/v1/invites', { variant: nickname, [key]: 1 });
    await linesOf(arena, traceId);

    const { dataDir, databaseUrl } = arena.system;
    const secrets = [
      ...[token, refreshToken, renewed.token, renewed.refreshToken, key, code],
      ...[account, emailOf(account), nickname, 'hush-key', 'hush-try', 'Bình', 'Bearer'],
      provider.env.GOOGLE_CLIENT_SECRET,
      new URL(databaseUrl).password,
      readFileSync(join(dataDir, 'keys/service.secret'), 'utf8').trim(),
    ];
    const lines = serviceLines(arena);
    const text = lines.join('\n');
    expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
    expect(expectJson(lines).map(({ operation }) => operation)).toContain('finishSignIn');
  });

  test('failing connections, a port in use, a warning and a crash are all told in JSON', async () => {
    const port = await findFreePorts(3);
    const env = {
      LOG_LEVEL: 'debug',
      NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(FAULT)}`,
      CROWNHEAD_KEYS: join(arena.system.dataDir, 'keys'),
      CROWNHEAD_PORT: String(port + 1),
      DATABASE_URL: `postgres://an:hush-password@127.0.0.1:${port}/games`,
      REDIS_URL: `redis://:hush-password@127.0.0.1:${port}`,
      KAFKA_BROKERS: `127.0.0.1:${port}`,
    };
    const serve = (metricsPort) =>
      runCommand(['serve', 'matchmaking'], { ...env, CROWNHEAD_METRICS_PORT: String(metricsPort) });
    const taken = new URL(arena.system.url).port;
    const [waiting, refused] = [serve(port + 2), serve(taken)];
    try {
      await waitUntil('the complaints', () =>
        ['Postgres', 'Redis', 'Kafka'].every((name) =>
          waiting.output().includes(`"context":"${name}`),
        ),
      );
      process.kill(waiting.pid, 'SIGUSR2');
      expect([await waiting.exited, await refused.exited]).toEqual([1, 1]);
    } finally {
      await Promise.all([waiting.stop('SIGKILL'), refused.stop('SIGKILL')]);
    }

    expect(expectJson(refused.output().trim().split('\n'))).toMatchObject([
      {
        level: 'fatal',
        service: 'matchmaking',
        msg: `CROWNHEAD_METRICS_PORT: port ${taken} on 127.0.0.1 is in use.`,
      },
    ]);
    const lines = expectJson(waiting.output().trim().split('\n'));
    expect(lines).toContainEqual(expect.objectContaining({ level: 'warn', msg: 'Warning: old' }));
    expect(lines.at(-1)).toMatchObject({
      level: 'fatal',
      msg: `redis://[hidden]@127.0.0.1:${port}`,
    });
    expect(waiting.output()).not.toContain('hush-password');
  });
}
