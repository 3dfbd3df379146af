import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findPrograms, projectFile, supervise } from '@crownhead/launcher';

const TEMPORARY = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

/** Runs the shipped file, with no change but to its addresses and paths. */
export async function startNginx(folder, certificates, { httpPort, httpsPort, gateways }) {
  const [command] = findPrograms('nginx', ['/usr/sbin']);
  if (!command) throw new Error('Not installed: nginx. On Debian, its package is nginx-light.');
  const home = join(folder.path, 'nginx');
  mkdirSync(home);
  const changes = {
    '127.0.0.1:3000 ': `${new URL(gateways[0]).host} `,
    '127.0.0.1:3001 ': `${new URL(gateways[1]).host} `,
    'listen 80': `listen 127.0.0.1:${httpPort}`,
    'listen 443': `listen 127.0.0.1:${httpsPort}`,
    '/etc/ssl/crownhead/fullchain.pem': certificates.server.cert,
    '/etc/ssl/crownhead/privkey.pem': certificates.server.key,
    '/var/log/nginx': home,
  };
  let site = readFileSync(projectFile('infra/nginx/crownhead.conf'), 'utf8');
  for (const [shipped, ours] of Object.entries(changes)) {
    if (!site.includes(shipped)) throw new Error(`crownhead.conf no longer has ${shipped}.`);
    site = site.replace(shipped, ours);
  }
  const paths = TEMPORARY.map((kind) => `${kind}_temp_path ${kind};`).join(' ');
  const main = `daemon off; pid nginx.pid; error_log stderr; events {} http { ${paths}\n${site} }`;
  writeFileSync(join(home, 'nginx.conf'), main);

  const answers = () =>
    fetch(`http://127.0.0.1:${httpPort}`, { method: 'HEAD', redirect: 'manual' }).then(
      Boolean,
      () => false,
    );
  await supervise(
    folder,
    {
      name: 'nginx',
      role: 'server',
      command,
      args: ['-p', home, '-c', 'nginx.conf', '-e', 'stderr'],
      ending: { signal: 'SIGTERM', graceMs: 2_000 },
    },
    answers,
  );
  return { accessLog: () => readFileSync(join(home, 'crownhead.log'), 'utf8') };
}
