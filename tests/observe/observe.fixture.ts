import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { waitUntil } from '@crownhead/launcher';

const OF_SERVERS = /^(postgres|kafka|redis|initdb)/;
/** What a launcher tells the person who started it. */
const OF_LAUNCHERS = /^(Games|Keys|Further gateways|Crownhead is ready|Not starting|Fetching)/;

/** Every whole line that the services have written. */
export const serviceLines = ({ system }) =>
  system
    .logs()
    .split(/^== /m)
    .filter((log) => !OF_SERVERS.test(log))
    .filter((log) => system.mode === 'embedded' || !log.startsWith('crownhead'))
    .flatMap((log) => log.split('\n').slice(1, -1))
    .filter((line) => line && !OF_LAUNCHERS.test(line));

/** The lines with this id, once the gateway has logged its answer. */
export async function linesOf(arena, traceId) {
  let lines;
  await waitUntil(`the answer to ${traceId} to be logged`, () => {
    lines = serviceLines(arena)
      .filter((line) => line.includes(`"${traceId}"`))
      .map((line) => JSON.parse(line));
    return lines.some(({ context }) => context === 'Requests');
  });
  return lines;
}

/** Posts with no client around it, and so with no second try. */
export async function post(arena, client, path, body = {}, headers = {}) {
  const response = await fetch(arena.system.url + path, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      authorization: `Bearer ${client.session.token}`,
      ...headers,
    },
    body: JSON.stringify(body),
  });
  const traceId = response.headers.get('x-trace-id');
  return { status: response.status, traceId, body: await response.json() };
}

/** The text of each process that the launcher lists for Prometheus. */
export function scrapeAll({ system }) {
  const list = JSON.parse(readFileSync(join(system.dataDir, 'run/metrics-targets.json'), 'utf8'));
  return Promise.all(
    list.map(async ({ targets: [target] }) => (await fetch(`http://${target}/metrics`)).text()),
  );
}

/** Over all processes, of the series that start so. */
export const sumOf = (scrapes, series) =>
  scrapes
    .flatMap((text) => text.split('\n'))
    .filter((line) => line.startsWith(series))
    .reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
