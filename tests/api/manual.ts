import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { BUDGETS, gameSchema, operations, refusalCode, relations } from '@crownhead/contracts';
import { projectFile } from '@crownhead/launcher';
import { execa } from 'execa';
import { idOf } from '../accounts/accounts.fixture.js';

const pageNamed = (name) => readFileSync(projectFile(`docs/${name}`), 'utf8');
const MANUAL = pageNamed('api.md');
const ALL_PAGES = readdirSync(projectFile('docs'))
  .filter((name) => name.endsWith('.md'))
  .map(pageNamed)
  .join('\n');

const examplesIn = (language) =>
  [...MANUAL.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(
    ([, code]) => code,
  );
const quotedIn = (cell) => [...cell.matchAll(/`([^`]+)`/g)].map(([, text]) => text);

/** The cells of each row of the tables whose headings begin so. */
function table(heading, text = MANUAL) {
  const tables = text.matchAll(new RegExp(`^\\| ${heading} +\\|.*\n.*\n((?:\\|.*\n)+)`, 'gm'));
  const rows = [...tables].map(([, body]) => body).join('');
  const cellsOf = (row) => row.split('|').slice(1, -1);
  return rows
    .trimEnd()
    .split('\n')
    .map((row) => cellsOf(row).map((cell) => cell.trim()));
}

const NEEDS = {
  anyone: '',
  player: 'token',
  member: 'sign-in',
  analyst: 'analyst',
  admin: 'admin',
};

function rowFor([name, { route, graphql, input, access, budget }]) {
  const fields = Object.entries(input.shape)
    .filter(([field]) => !route.path.includes(`:${field}`))
    .map(([field, schema]) => `\`${field}${schema.safeParse(undefined).success ? '?' : ''}\``);
  const renamed = Object.values(graphql.argumentNames ?? {}).join(', ');
  const field = renamed ? `${graphql.field}(${renamed})` : graphql.field;
  return {
    name: `\`${name}\``,
    route: `\`${route.method} ${route.path}\``,
    input: fields.join(', '),
    created: route.status === 201,
    needs: NEEDS[access],
    field: field === name ? '' : `\`${field}\``,
    budget,
  };
}

export function manual(arena) {
  const hasCurl = spawnSync('sh', ['-c', 'command -v curl']).status === 0;

  (hasCurl ? test.concurrent : test.skip)('the shell examples run, given curl', async () => {
    const { stdout } = await execa('sh', ['-ec', examplesIn('sh').join('\n')], {
      extendEnv: false,
      env: { PATH: process.env.PATH, url: arena.system.url },
    });
    const [moved, refused, repeat, graphql] = stdout.split('\n').map((line) => JSON.parse(line));
    expect(moved).toMatchObject({ ply: 1, players: { second: { nickname: 'Bình' } } });
    expect(refused).toEqual(JSON.parse(examplesIn('json')[0]));
    expect(repeat).toMatchObject({ ply: 2, lastMove: '23-19' });
    expect(graphql).toEqual({ data: { game: { ply: 2, turn: 'first' } } });
  });

  test.concurrent('the GraphQL examples run', async () => {
    const { gameId, first } = await arena.startGame();
    const answers = [];
    for (const query of examplesIn('graphql')) {
      const response = await fetch(`${arena.system.url}/graphql`, {
        method: 'POST',
        headers: {
          'content-type': 'application/json',
          authorization: `Bearer ${first.session.token}`,
        },
        body: JSON.stringify({ query, variables: { gameId } }),
      });
      answers.push(await response.json());
    }
    expect(answers.map(({ errors }) => errors)).toEqual([undefined, undefined]);
    expect(answers.map(({ data }) => data)).toMatchObject([
      { move: { seq: 2 } },
      { me: { id: idOf(first), ratings: [], games: { nodes: [{ game: { lastMove: '11-15' } }] } } },
    ]);
  });

  test('the tables of operations and budgets are what is declared', () => {
    const budgets = table('Budget');
    const readsOf = (needs) => (['analyst', 'admin'].includes(needs) ? 'reports' : 'reads');
    const budgetOf = (name, route, needs) =>
      budgets.find(([, members]) => members.includes(name))?.[0].replaceAll('`', '') ??
      (route.includes('GET') ? readsOf(needs) : 'writes');
    const rows = table('Name +\\| REST', ALL_PAGES).map(
      ([name, route, input, answer, needs, field]) => ({
        ...{ name, route, input, needs, field },
        created: answer.startsWith('201'),
        budget: budgetOf(name, route, needs),
      }),
    );
    const byName = (a, b) => a.name.localeCompare(b.name);
    expect(rows.sort(byName)).toEqual(Object.entries(operations).map(rowFor).sort(byName));
    expect(budgets.map(([name, , size]) => `${name}: ${size}`).sort()).toEqual(
      Object.entries(BUDGETS)
        .map(
          ([name, { requests, windowSeconds }]) =>
            `\`${name}\`: ${requests.toLocaleString('en')} in ${windowSeconds} s`,
        )
        .sort(),
    );
  });

  test('the tables of relations and of the game name every field', () => {
    const led = table('Type').flatMap(([types, fields]) =>
      quotedIn(types).map((type) => [type, quotedIn(fields)]),
    );
    expect(led.sort()).toEqual(
      Object.entries(relations)
        .map(([type, fields]) => [type, Object.keys(fields)])
        .sort(),
    );
    const fields = table('Field').flatMap(([names]) => quotedIn(names));
    expect(fields.sort()).toEqual(Object.keys(gameSchema.shape).sort());
  });

  test('the table of errors has every code, with the status that OpenAPI gives it', async () => {
    const listed = table('Status').flatMap(([status, codes]) =>
      quotedIn(codes.replace(/\(.*?\)/g, '')).map((code) => [code, status]),
    );
    expect(listed.map(([code]) => code).sort()).toEqual(refusalCode.options.toSorted());

    const { paths } = await (await fetch(`${arena.system.url}/openapi.json`)).json();
    const published = Object.values(paths)
      .flatMap(Object.values)
      .flatMap(({ responses }) => Object.entries(responses))
      .flatMap(([status, { content }]) => {
        const codes = content?.['application/problem+json']?.schema.allOf?.[1].properties.code.enum;
        return (codes ?? []).map((code) => [code, status]);
      });
    expect(published).toContainEqual(['wrong_ply', '409']);
    expect(listed).toEqual(expect.arrayContaining(published));
  });
}
