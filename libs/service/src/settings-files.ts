import { createPrivateKey, X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';

/** The variables that are set, and not empty. */
export type Given = Partial<Record<string, string>>;
export type Fault = readonly [variable: string, message: string];

/** Each may be given as a file instead, by its name with `_FILE` added. */
export const SECRETS = [
  'DATABASE_URL',
  'REDIS_URL',
  'KAFKA_SASL_PASSWORD',
  'GOOGLE_CLIENT_SECRET',
] as const;

const readText = (path: string) => new TextDecoder().decode(readFileSync(path));

/** Gives what `parse` makes of a file, or records why it cannot. No fault repeats the path. */
function load<T>(
  path: string,
  wanted: string,
  parse: (text: string) => T,
  complain: (message: string) => void,
): T | undefined {
  try {
    return parse(readText(path));
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    complain(syscall ? `cannot be read (${code})` : `must hold ${wanted}`);
    return undefined;
  }
}

function secretIn(text: string): string {
  if (!text.trim()) throw new Error('Empty');
  return text.trim();
}

export function withSecretsRead(given: Given, faults: Fault[]): Given {
  const read = { ...given };
  for (const name of SECRETS) {
    const path = given[`${name}_FILE`];
    if (!path) continue;
    const complain = (message: string) => faults.push([`${name}_FILE`, message]);
    if (given[name]) complain(`cannot be set together with ${name}`);
    else read[name] = load(path, 'a value', secretIn, complain);
  }
  return read;
}

type TlsFile = 'ca' | 'cert' | 'key';

/** Node would pass over a CA that it cannot parse, and then blame the server's certificate. */
export function checkTlsFiles(
  paths: Record<TlsFile, string | null | undefined>,
  complain: (file: TlsFile, message: string) => void,
): void {
  const check = <T>(file: TlsFile, wanted: string, parse: (text: string) => T) =>
    paths[file] ? load(paths[file], wanted, parse, (text) => complain(file, text)) : undefined;
  const certificate = (text: string) => new X509Certificate(text);
  check('ca', 'PEM certificates', certificate);
  const cert = check('cert', 'a PEM certificate', certificate);
  const key = check('key', 'a PEM private key with no passphrase', createPrivateKey);
  if (cert && key && !cert.checkPrivateKey(key))
    complain('key', "is not the key of the client's certificate");
}

/** For `tls.connect`, which then checks the server's certificate and its name. */
export function readTlsFiles(paths: Record<TlsFile, string | undefined>) {
  const [ca, cert, key] = [paths.ca, paths.cert, paths.key].map((path) => path && readText(path));
  return { ca, cert, key };
}
