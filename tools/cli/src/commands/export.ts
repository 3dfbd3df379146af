import { createReadStream, existsSync, statSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { createInterface } from 'node:readline';
import { type Client, createClient, CrownheadError } from '@crownhead/client';
import {
  type DownloadName,
  downloads,
  EXPORT_MEDIA_TYPES,
  invalidRequest,
} from '@crownhead/contracts';
import { type Row, toParquet } from '@crownhead/service';
import { operatorClient, type OperatorOptions } from '../operator.js';
import { Draft } from './export-draft.js';

export interface ExportOptions extends OperatorOptions {
  output: string;
  player?: string;
  format?: string;
  json?: boolean;
}

interface Job {
  readonly name: DownloadName;
  readonly input: { format: string };
  connect(): Promise<Client>;
}

const ROWS_PER_BATCH = 1_000;

const hasCode = (error: unknown, ...codes: string[]) =>
  error instanceof CrownheadError && codes.includes(error.code);

async function connect(options: OperatorOptions): Promise<Client> {
  const apiKey = process.env['CROWNHEAD_TOKEN']?.trim();
  if (!apiKey) return operatorClient(options);
  if (!options.url) throw new Error('With CROWNHEAD_TOKEN, give the server as --url.');
  return createClient({ url: options.url, apiKey });
}

/** The client mends breaks by itself. This also outlasts the operator's token. Gives the watermark. */
async function fill(draft: Draft, job: Job, format: string): Promise<string> {
  const before = draft.progress;
  const client = await job.connect();
  try {
    const file = await client[job.name]({ ...job.input, format, ...before?.position } as object);
    const watermark = before?.watermark ?? file.watermark;
    for await (const bytes of file.body) await draft.add(bytes, watermark, file.position);
    return watermark;
  } catch (error) {
    if (hasCode(error, 'token_expired') && draft.progress !== before)
      return fill(draft, job, format);
    throw error;
  }
}

async function* rowsIn(path: string): AsyncGenerator<Row[]> {
  const rows: Row[] = [];
  for await (const line of createInterface(createReadStream(path)))
    if (rows.push(JSON.parse(line) as Row) === ROWS_PER_BATCH) yield rows.splice(0);
  yield rows;
}

/** Undefined if it broke off. */
async function tryParquet(draft: Draft, job: Job): Promise<string | undefined> {
  const { body, watermark } = await (await job.connect())[job.name](job.input as object);
  try {
    await draft.finishAs(body);
    return watermark;
  } catch (error) {
    if (!hasCode(error, 'network_error', 'timeout')) throw error;
    console.error('The download broke off. Fetching its rows in a form that can be resumed.');
    return undefined;
  }
}

/** Parquet has no place to go on from, so after a break its rows come as NDJSON, and are written here. */
async function download(draft: Draft, job: Job): Promise<string> {
  const isParquet = job.input.format === 'parquet';
  if (draft.progress)
    console.error(`Going on from ${draft.progress.bytes} bytes in ${draft.folder}`);
  const direct = isParquet && !draft.progress && (await tryParquet(draft, job));
  if (direct) return direct;

  const watermark = await fill(draft, job, isParquet ? 'ndjson' : job.input.format);
  if (isParquet)
    await draft.finishAs(toParquet(downloads[job.name].output, rowsIn(draft.rowsFile)));
  else await draft.finish();
  return watermark;
}

function checkOutput(output: string): void {
  if (output === '' || statSync(output, { throwIfNoEntry: false })?.isFile() === false)
    throw new Error(`--output must name a file, and ${JSON.stringify(output)} is not one.`);
  if (!existsSync(dirname(output))) throw new Error(`There is no folder ${dirname(output)}.`);
}

export async function exportTo(name: DownloadName, options: ExportOptions): Promise<void> {
  const { output, json, data, url, player, format: named, ...filters } = options;
  const ending = extname(output).slice(1).toLowerCase().replace('jsonl', 'ndjson');
  const format = named ?? (Object.hasOwn(EXPORT_MEDIA_TYPES, ending) ? ending : undefined);
  if (!format) throw new Error('Give --format, or end the name of the file with one.');
  const { data: input, error } = downloads[name].input.safeParse({
    ...filters,
    playerId: player,
    format,
  });
  if (error) throw new Error(invalidRequest(error).refusal.message);
  checkOutput(output);

  const draft = await Draft.open(output, JSON.stringify([name, input, data, url]));
  const watermark = await download(draft, {
    name,
    input,
    connect: () => connect({ data, url }),
  }).finally(async () => {
    await draft.close();
    if (draft.progress)
      console.error(`Run this again to go on, or remove ${draft.folder} to start afresh.`);
  });
  const bytes = statSync(output).size;
  if (json) console.log(JSON.stringify({ output, bytes, watermark }));
  else
    console.log(
      `Wrote ${output} (${bytes} bytes). For later changes: --changed-since ${watermark}`,
    );
}
