import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { type PdnGame, PdnReader } from '@crownhead/pdn';
import { variantNamed } from '../variant-named.js';
import { asJson, asText } from './pdn-report.js';

export interface PdnCheckOptions {
  readonly variant?: string;
  readonly encoding: string;
  readonly json?: boolean;
}

const EXIT_BAD_GAME = 1;
const EXIT_UNREADABLE = 2;

export async function pdnCheck(file: string, options: PdnCheckOptions): Promise<void> {
  try {
    await pipeline(report(file, options), process.stdout);
  } catch (error) {
    // Whoever reads the output has seen enough, as `head` does.
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') return;
    console.error(`error: ${explain(error as NodeJS.ErrnoException, file, options)}`);
    process.exitCode = EXIT_UNREADABLE;
  }
}

async function* report(file: string, options: PdnCheckOptions): AsyncGenerator<string> {
  const lines: string[] = [];
  let total = 0;
  let bad = 0;
  const onGame = (game: PdnGame) => {
    lines.push(options.json ? asJson(game) : asText(game, file));
    total++;
    if (game.ok) return;
    bad++;
    process.exitCode = EXIT_BAD_GAME;
  };
  const variant = options.variant === undefined ? undefined : variantNamed(options.variant);
  const reader = new PdnReader(onGame, { variant });
  const decoder = new TextDecoder(options.encoding, { fatal: true });

  for await (const bytes of createReadStream(file)) {
    reader.push(decoder.decode(bytes as Buffer, { stream: true }));
    if (lines.length > 0) yield lines.splice(0).join('');
  }
  reader.push(decoder.decode());
  reader.end();
  if (total === 0) throw new Error(`${JSON.stringify(file)} holds no games`);
  if (!options.json) lines.push(`${total} ${total === 1 ? 'game' : 'games'}, ${bad} bad\n`);
  yield lines.join('');
}

function explain(error: NodeJS.ErrnoException, file: string, { encoding }: PdnCheckOptions) {
  const name = JSON.stringify(file);
  const examples = 'such as windows-1252, windows-1251 or utf-16le';
  switch (error.code) {
    case 'ENOENT':
      return `there is no file ${name}`;
    case 'EISDIR':
      return `${name} is a folder, not a file`;
    case 'ERR_ENCODING_NOT_SUPPORTED':
      return `unknown encoding ${JSON.stringify(encoding)}: give one ${examples}`;
    case 'ERR_ENCODING_INVALID_ENCODED_DATA':
      return `${name} is not ${encoding} text: name its encoding with --encoding, ${examples}`;
    default:
      return error.message;
  }
}
