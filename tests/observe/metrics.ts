import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectFile } from '@crownhead/launcher';
import { execa } from 'execa';
import { parse } from 'yaml';
import { newPool } from '../matchmaking/queue.fixture.js';
import { outcomeOf, play } from '../support/games.js';
import { mode } from '../support/servers.js';
import { scrapeAll, sumOf } from './observe.fixture.js';

const read = (path) => readFileSync(projectFile(path), 'utf8');
const manual = read('docs/monitoring.md');
const [{ rules }] = parse(read('infra/prometheus/alerts.yml')).groups;
const { panels } = JSON.parse(read('infra/grafana/dashboards/crownhead.json'));
const queries = panels.flatMap(({ targets = [] }) => targets.map(({ expr }) => expr));

const namesIn = (text) => [
  ...new Set(text.replaceAll('_bucket', '').match(/\b(crownhead|process|nodejs)_\w+/g)),
];
const exposedBy = (scrapes) =>
  namesIn(
    scrapes
      .join('')
      .match(/^# TYPE .*/gm)
      .join(),
  );

export function metrics(arena) {
  test('are not on the public port', async () => {
    for (const url of arena.system.urls) {
      const response = await fetch(`${url}/metrics`);
      expect(await response.text()).not.toContain('crownhead_');
      expect(response.status).toBe(404);
    }
  });

  test('move as a game is played', async () => {
    const before = await scrapeAll(arena);
    const table = await arena.startGame({ face: 'WebSocket' });
    await play(table, ['11-15', '23-19']);
    const { gameId, first, second } = table;
    expect(await outcomeOf(second.move({ gameId, ply: 3, move: '9-13' }))).toBe('not_your_turn');
    const ticket = await first.createTicket(newPool());
    const after = await scrapeAll(arena);
    await first.cancelTicket({ ticketId: ticket.id });

    const rise = (series) => sumOf(after, series) - sumOf(before, series);
    expect(rise('crownhead_requests_total{operation="move",code="ok"}')).toBe(2);
    expect(rise('crownhead_requests_total{operation="move",code="not_your_turn"}')).toBe(1);
    expect(rise('crownhead_request_seconds_count{operation="acceptInvite"}')).toBeGreaterThan(0);
    expect(rise('crownhead_game_events_total{type="MovePlayed"}')).toBeGreaterThanOrEqual(2);
    expect(rise('crownhead_commit_seconds_count')).toBeGreaterThan(0);
    expect(rise('crownhead_event_loop_busy_seconds_total')).toBeGreaterThan(0);
    expect(sumOf(after, 'crownhead_tickets_waiting')).toBeGreaterThan(0);
    expect(after.join('')).not.toContain(gameId);
  });

  test('that the alerts, the dashboard and the manual name are those that are exposed', async () => {
    const exposed = exposedBy(await scrapeAll(arena));
    const used = namesIn([...rules.map(({ expr }) => expr), ...queries].join());
    const listed = namesIn(manual.match(/^\| `.*?\|/gm).join());
    expect(used).toContain('crownhead_ready');
    expect(used.filter((name) => !listed.includes(name))).toEqual([]);
    expect(listed.filter((name) => !exposed.includes(name))).toEqual([]);
    const ours = exposed.filter((name) => name.startsWith('crownhead_'));
    expect(ours.filter((name) => !listed.includes(name))).toEqual([]);
  });

  test.each(rules)('the alert $alert has a remedy and a test', ({ alert, annotations }) => {
    expect(annotations.remedy).toBe(`docs/monitoring.md#${alert.toLowerCase()}`);
    expect(manual).toContain(`\n### ${alert}\n`);
    expect(read('infra/prometheus/alerts.test.yml')).toContain(`alertname="${alert}"`);
  });

  if (mode === 'cluster') describe('promtool', () => withPromtool(arena));
}

function withPromtool(arena) {
  const promtool = (args, input?) =>
    execa('promtool', args, { cwd: projectFile('infra/prometheus'), input });

  test('accepts the configuration, and the rules pass their tests', async () => {
    expect((await promtool(['check', 'config', 'prometheus.yml'])).stdout).toContain(
      `${rules.length} rules`,
    );
    expect((await promtool(['test', 'rules', 'alerts.test.yml'])).stdout).toContain('SUCCESS');
  });

  test("parses the dashboard's queries", async () => {
    const asRules = queries.map((query, index) => ({
      record: `query_${index}`,
      expr: query.replaceAll('$__rate_interval', '1m'),
    }));
    const file = join(arena.system.dataDir, 'dashboard-queries.yml');
    writeFileSync(file, JSON.stringify({ groups: [{ name: 'dashboard', rules: asRules }] }));
    const { stdout } = await promtool(['check', 'rules', file]);
    expect(stdout).toContain(`${queries.length} rules`);
  });

  test("finds no fault in any process's scrape", async () => {
    for (const text of await scrapeAll(arena))
      expect((await promtool(['check', 'metrics'], text)).stderr).toBe('');
  });
}
