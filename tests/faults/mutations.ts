import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectFile } from '@crownhead/launcher';

const COMMIT = 'libs/log/src/partition-table.ts';
const RESULTS = 'services/rating/src/ledger/results.ts';

/**
 * Ways to break the product. Each has `edits` of `[file, text, replacement]`, and the `count` that
 * must rise once its `faults` have been dealt. `sql` is a further migration.
 */
export const MUTATIONS = {
  'answers without waiting for the commit': {
    count: 'acknowledged moves lost',
    faults: ['kill -9 of Postgres'],
    edits: [
      [
        COMMIT,
        'const fence = sql',
        `const { db } = this;
         const query = this.topic === 'game.commands'
           ? async (statement) => void db.query(statement).catch(() => {})
           : (statement) => db.query(statement);
         const fence = sql`,
      ],
      [COMMIT, 'this.db.query(sql`\n      WITH ${join([fence', 'query(sql`WITH ${join([fence'],
    ],
  },

  'has no epoch fence, and no unique key on the journal': {
    count: 'forked games',
    // The owner that wakes up does harm only if it acts before it hears of its loss.
    faults: Array(3).fill('SIGSTOP of a game service past its session'),
    edits: [[COMMIT, ' AND p.epoch = mine.epoch', '']],
    sql: `ALTER TABLE game.events DROP CONSTRAINT events_pkey;
          ALTER TABLE game.signatures DROP CONSTRAINT signatures_pkey;
          CREATE INDEX ON game.events (game_id, seq);`,
  },

  'credits no outage': {
    count: 'games lost on time to an outage',
    faults: ['kill -9 of Redis'],
    edits: [['libs/referee/src/turn.ts', 'downtimeMs - turn.downtimeMs', '0']],
  },

  'skips the first result that it reads after a start': {
    count: 'ratings missed or doubled',
    faults: ['kill -9 of rating', "a cut before the reply to rating's commit"],
    edits: [
      [RESULTS, 'export class Results', 'let read = 0;\nexport class Results'],
      [RESULTS, '.filter((verdict) => !isResult(verdict) ||', '.filter(() => read++ > 0)\n$&'],
      [RESULTS, 'if (lost) throw', 'if (false) throw'],
    ],
  },

  'rates a repeated result again': {
    count: 'ratings missed or doubled',
    faults: ["a cut before Kafka's reply to a rated result"],
    edits: [
      [RESULTS, '!entered.has(verdict.gameId)', 'true'],
      ['services/rating/src/ledger/accounts.ts', "'GameRated' ? !game", "'GameRated' ? true"],
    ],
    sql: 'DROP INDEX rating.ledger_game_id_game_seq_side_key;',
  },
};

/** The text of each file that the edits change. It throws if one of them no longer applies. */
export function editedFiles(edits) {
  const texts = new Map();
  for (const [file, text, replacement] of edits) {
    const source = texts.get(file) ?? readFileSync(projectFile(file), 'utf8');
    const places = source.split(text).length - 1;
    if (places !== 1) throw new Error(`${file} has "${text}" ${places} times, and not once.`);
    texts.set(file, source.replace(text, replacement));
  }
  return texts;
}

const COPIED = [
  'libs',
  'services',
  'tools',
  'prisma',
  'infra',
  'package.json',
  'tsconfig.base.json',
];

/** Builds a broken copy of the checkout in an empty folder, and gives its `crownhead.mjs`. */
export function buildMutant(folder, { edits, sql }) {
  const filter = (path) => !path.endsWith('node_modules');
  for (const path of COPIED)
    cpSync(projectFile(path), join(folder, path), { recursive: true, filter });
  cpSync(projectFile('dist/web'), join(folder, 'dist/web'), { recursive: true });
  symlinkSync(projectFile('node_modules'), join(folder, 'node_modules'));
  for (const [file, text] of editedFiles(edits)) writeFileSync(join(folder, file), text);
  if (sql) {
    const migration = join(folder, 'prisma/migrations/99990101000000_mutation');
    mkdirSync(migration);
    writeFileSync(join(migration, 'migration.sql'), sql);
  }
  const build = "await (await import('./tools/build/bundle.mjs')).bundleCommand()";
  execFileSync(process.execPath, ['--input-type=module', '--eval', build], { cwd: folder });
  return join(folder, 'tools/bin/crownhead.mjs');
}
