import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';

const NEW_KEY = 'req -x509 -days 2 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256'.split(' ');
const LEAF = ['-addext', 'basicConstraints=critical,CA:FALSE'];

/** A private authority, a certificate for servers that names only 127.0.0.1, and one for clients. */
export function makeCertificates(dir) {
  mkdirSync(dir, { recursive: true });
  function make(name, ...flags) {
    const [cert, key] = [join(dir, `${name}.crt`), join(dir, `${name}.key`)];
    const args = [...NEW_KEY, '-subj', `/CN=${name}`, '-out', cert, '-keyout', key, ...flags];
    execFileSync('openssl', args, { stdio: 'pipe' });
    return { cert, key };
  }
  const authority = make('authority');
  const signed = ['-CA', authority.cert, '-CAkey', authority.key, ...LEAF];
  return {
    ca: authority.cert,
    server: make('server', ...signed, '-addext', 'subjectAltName=IP:127.0.0.1'),
    client: make('client', ...signed),
  };
}
