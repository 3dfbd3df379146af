import { downloads, operations } from '@crownhead/contracts';

/** Auth has no projection, and the journal and the census are none. Any other read must be compared. */
const ON_THE_JOURNAL =
  /^\/v1\/(audit\/(games\/:gameId|verif)|games\/:gameId(\/(?!rating|rematch)|$)|census|variants|.*keys)/;

export const PROJECTED_READS = Object.entries(operations).filter(
  ([, { owner, route }]) =>
    route.method === 'GET' && owner !== 'auth' && !ON_THE_JOURNAL.test(route.path),
);

/** Each widens every read that has its fields. */
const WIDENINGS = [
  { includeComputer: true, includeVoided: true },
  { computer: 'include', voided: 'include' },
  { moves: '11-15', variant: 'american' },
  { status: 'all' },
  { flag: 'any' },
];

/** Every mix of samples for the fields that a read needs. */
function inputsOf(name, { input }, samples) {
  let inputs = [{}];
  for (const [field, schema] of Object.entries(input.shape)) {
    if (schema.safeParse(undefined).success) continue;
    if (!samples[field]?.length) throw new Error(`${name} needs a sample of ${field}`);
    inputs = inputs.flatMap((known) =>
      samples[field].map((value) => ({ ...known, [field]: value })),
    );
  }
  const widened = WIDENINGS.map((fields) => ({ ...inputs[0], ...fields }));
  return [...inputs, ...widened.filter((each) => input.safeParse(each).success)];
}

async function wholeAnswer(client, name, input) {
  if (!('cursor' in operations[name].input.shape)) return client[name](input);
  const whole = await client[name]({ ...input, limit: 100 });
  while (whole.nextCursor) {
    const { items, nextCursor } = await client[name]({
      ...input,
      limit: 100,
      cursor: whole.nextCursor,
    });
    whole.items.push(...items);
    whole.nextCursor = nextCursor;
  }
  return whole;
}

/** By read and input. Matchmaking's reads are `own.client`'s, and the others an admin's. */
export async function readEverything(arena, samples, own) {
  const operator = arena.operator();
  const answers = {};
  for (const [name, operation] of PROJECTED_READS) {
    const [client, choice] =
      operation.owner === 'matchmaking' ? [own.client, own] : [operator, samples];
    await Promise.all(
      inputsOf(name, operation, choice).map(async (input) => {
        answers[`${name} ${JSON.stringify(input)}`] = await wholeAnswer(client, name, input);
      }),
    );
  }
  for (const [name, { route }] of Object.entries(downloads)) {
    const url = `${arena.system.url}${route.path}?includeComputer=true&includeVoided=true`;
    const response = await fetch(url, {
      headers: { authorization: `Bearer ${arena.operatorToken}` },
    });
    expect(response.status).toBe(200);
    answers[name] = (await response.text()).split('\n');
  }
  return answers;
}
