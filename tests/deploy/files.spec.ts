import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { projectFile } from '@crownhead/launcher';
import { DEFAULT_PORTS, readSettings, settingsWarnings } from '@crownhead/service/operator';
import { parse, parseAllDocuments } from 'yaml';

const SERVICES = Object.keys(DEFAULT_PORTS);
/** What a process may take to stop, beyond CROWNHEAD_DRAIN_MS. */
const STOP_SECONDS = 12;

const { PATH, HOME } = process.env;
const output = ([command, ...args], env) =>
  execFileSync(command, args, {
    cwd: projectFile('.'),
    env: { PATH, HOME, ...env },
    encoding: 'utf8',
  });
const works = ([command, ...args]) => spawnSync(command, args).status === 0;

function testWith(tool, isThere) {
  if (!isThere) console.warn(`${tool} is not installed, so its files are not checked.`);
  return isThere ? test : test.skip;
}

/** Version 1 has another first line, and cannot read the file. */
const compose = [['docker', 'compose'], ['docker-compose']].find(([command, ...args]) =>
  String(spawnSync(command, [...args, 'version']).stdout).startsWith('Docker Compose version'),
);

testWith('Compose', compose)('Compose accepts its file, whose services have valid settings', () => {
  const { services } = parse(output([...compose, '--profile=monitoring', 'config']));
  const published = Object.entries(services).flatMap(([name, { ports = [] }]) =>
    ports.map(({ host_ip, target }) => `${name} ${host_ip} ${target}`),
  );
  expect(published).toEqual(['gateway 127.0.0.1 3000', 'grafana 127.0.0.1 3000']);

  const [PASSWORDS, GRAFANA_PASSWORDS] = [1, 2].map(() =>
    mkdtempSync(join(tmpdir(), 'crownhead-')),
  );
  try {
    const create = () => {
      output(services.passwords.entrypoint, { PASSWORDS, GRAFANA_PASSWORDS });
      return readFileSync(join(PASSWORDS, 'postgres'), 'utf8').trim();
    };
    const password = create();
    expect(create()).toBe(password);
    expect(readFileSync(join(GRAFANA_PASSWORDS, 'admin'), 'utf8')).toMatch(/^\w{48}\n$/);

    const inVolume = services.passwords.environment.PASSWORDS;
    for (const name of SERVICES) {
      const { command, environment, stop_grace_period: grace } = services[name];
      const env = JSON.parse(JSON.stringify(environment).replaceAll(inVolume, PASSWORDS));
      const settings = readSettings(env, { name, needs: { storage: true, live: true } });
      expect([command, settingsWarnings(env)]).toEqual([['serve', name], []]);
      expect(new URL(settings.DATABASE_URL).password).toBe(password);
      expect(Number.parseInt(grace)).toBeGreaterThanOrEqual(
        settings.CROWNHEAD_DRAIN_MS / 1_000 + STOP_SECONDS,
      );
    }
  } finally {
    for (const dir of [PASSWORDS, GRAFANA_PASSWORDS]) rmSync(dir, { recursive: true });
  }
});

testWith('promtool', works(['promtool', '--version']))(
  "promtool accepts Compose's Prometheus",
  () =>
    expect(output(['promtool', 'check', 'config', 'infra/compose/prometheus.yml'])).toMatch(
      /[1-9]\d* rules found/,
    ),
);

testWith('kubectl', works(['kubectl', 'kustomize', '--help']))(
  'kustomize builds every service, with valid settings',
  () => {
    const objects = parseAllDocuments(output(['kubectl', 'kustomize', 'infra/kubernetes'])).map(
      (each) => each.toJS(),
    );
    const ofKind = (wanted) =>
      new Map(
        objects.filter(({ kind }) => kind === wanted).map((each) => [each.metadata.name, each]),
      );
    const [{ data: env }] = ofKind('ConfigMap').values();
    const settings = readSettings(env);
    expect([settingsWarnings(env), settings.CROWNHEAD_MAKE_KEYS]).toEqual([[], 'off']);
    const called = Object.keys(settings)
      .filter((name) => name.endsWith('_URLS'))
      .flatMap((name) => settings[name]);
    for (const { hostname, port } of called.map((url) => new URL(url)))
      expect(ofKind('Service').get(hostname).spec.ports).toMatchObject([{ port: Number(port) }]);

    for (const name of SERVICES) {
      const { metadata, spec: pod } = ofKind('Deployment').get(name).spec.template;
      expect(metadata.labels).toMatchObject(
        ofKind('PodDisruptionBudget').get(name).spec.selector.matchLabels,
      );
      expect(pod).toMatchObject({
        securityContext: { runAsNonRoot: true },
        containers: [
          {
            args: ['serve', name],
            ports: [
              { name: 'http' },
              { name: 'metrics', containerPort: settings.CROWNHEAD_METRICS_PORT },
            ],
            readinessProbe: { httpGet: { path: '/readyz' } },
            securityContext: { readOnlyRootFilesystem: true },
          },
        ],
      });
      expect(pod.terminationGracePeriodSeconds).toBeGreaterThanOrEqual(
        settings.CROWNHEAD_DRAIN_MS / 1_000 + STOP_SECONDS,
      );
      const { items } = pod.volumes.find((volume) => volume.name === 'keys').secret;
      expect(items?.map(({ key }) => key)).toEqual(
        ['auth', 'game'].includes(name) ? undefined : ['service.secret'],
      );
    }
  },
);
