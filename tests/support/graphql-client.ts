import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { CrownheadError } from '@crownhead/client';
import { gameEventSchema, operations } from '@crownhead/contracts';
import { buildSchema, getNamedType, isLeafType, isListType } from 'graphql';
import { createClient } from 'graphql-ws';
import { WebSocket } from 'ws';

const [RETRY_FOR_MS, RETRY_AFTER_MS] = [30_000, 200];

/** Every server of a test run has the same. */
let publishedSchema;

async function readSchema(url) {
  return buildSchema(await (await fetch(`${url}/schema.graphql`)).text());
}

/** The fields of a declared answer, past any list, optional or union around them. */
function declaredFields(declared) {
  if (declared.unwrap) return declaredFields(declared.unwrap());
  return declared.shape ?? Object.assign({}, ...declared.options.map(declaredFields));
}

/** Selects what REST would answer with, and so no relation. */
function selectionOf(type, declared) {
  const named = getNamedType(type);
  if (isLeafType(named)) return '';
  const fields = Object.entries(declaredFields(declared)).map(
    ([name, field]) => `${name} ${selectionOf(named.getFields()[name].type, field)}`,
  );
  return `{ ${fields.join(' ')} }`;
}

/** GraphQL says null where REST leaves a field out. */
function withoutAbsent(value, type, declared) {
  const named = getNamedType(type);
  if (value === null || isLeafType(named)) return value;
  if (Array.isArray(value)) return value.map((item) => withoutAbsent(item, type, declared));
  return Object.fromEntries(
    Object.entries(declaredFields(declared))
      .filter(([name, field]) => value[name] !== null || field.safeParse(null).success)
      .map(([name, field]) => [
        name,
        withoutAbsent(value[name], named.getFields()[name].type, field),
      ]),
  );
}

/** How to ask for an answer that GraphQL shapes otherwise than REST, and to shape it as REST does. */
function shapeOf(type, declared) {
  const items = declared.shape?.items;
  const asList = (fields) => selectionOf(fields, items);
  if (items && isListType(type))
    return {
      selection: asList(type),
      read: (list) => ({ items: withoutAbsent(list, type, items) }),
    };
  if (!declared.shape?.nextCursor)
    return {
      selection: selectionOf(type, declared),
      read: (value) => withoutAbsent(value, type, declared),
    };
  const others = declared.omit({ items: true, nextCursor: true });
  const nodes = type.getFields().nodes.type;
  return {
    argumentNames: { limit: 'first', cursor: 'after' },
    selection: selectionOf(type, others).replace(
      '{',
      `{ nodes ${asList(nodes)} pageInfo { hasNextPage endCursor }`,
    ),
    read: (page) => ({
      items: withoutAbsent(page.nodes, nodes, items),
      nextCursor: page.pageInfo.hasNextPage ? page.pageInfo.endCursor : null,
      ...withoutAbsent(page, type, others),
    }),
  };
}

function answerOf({ data, errors: [error] = [] }) {
  if (error) throw new CrownheadError(error.extensions.code, error.message, error.extensions);
  return data.answer;
}

/** As the typed client does, it asks again while a busy server answers `unavailable`. */
async function post(url, payload, token) {
  const giveUpAt = performance.now() + RETRY_FOR_MS;
  for (;;) {
    const response = await fetch(`${url}/graphql`, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify(payload),
    });
    const result = await response.json();
    if (result.errors?.[0].extensions.code !== 'unavailable' || performance.now() > giveUpAt)
      return result;
    await sleep(RETRY_AFTER_MS);
  }
}

/** The typed client's methods, with each one spoken in GraphQL. */
export function createGraphqlClient({ url, session }) {
  const socket = createClient({
    url: `${url.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: () => ({ token: session?.token }),
  });

  async function prepare(kind, { field, argumentNames = {} }, input, output) {
    publishedSchema ??= await readSchema(url);
    const { args, type } = publishedSchema.getRootType(kind).getFields()[field];
    const shape = shapeOf(type, output);
    const variables = Object.fromEntries(
      Object.entries(input)
        .filter(([, value]) => value !== undefined)
        .map(([name, value]) => [
          argumentNames[name] ?? shape.argumentNames?.[name] ?? name,
          value,
        ]),
    );
    const typeOf = (name) => args.find((each) => each.name === name)?.type ?? 'String';
    const names = Object.keys(variables);
    const listOf = (textOf) => (names.length > 0 ? `(${names.map(textOf).join(', ')})` : '');
    const declared = listOf((name) => `$${name}: ${typeOf(name)}`);
    const passed = listOf((name) => `${name}: $${name}`);
    const query = `${kind} ${declared} { answer: ${field}${passed} ${shape.selection} }`;
    return {
      payload: { query, variables },
      read: (result) => shape.read(answerOf(result)),
    };
  }

  const methodFor =
    ({ route, graphql, output, access }) =>
    async (input, options) => {
      const kind = route.method === 'GET' ? 'query' : 'mutation';
      const keyed = kind === 'mutation' ? { idempotencyKey: randomUUID(), ...options } : options;
      const { payload, read } = await prepare(kind, graphql, { ...input, ...keyed }, output);
      const givesSession = output === operations.refreshTokens.output;
      const token = givesSession && access === 'anyone' ? undefined : session?.token;
      const answer = read(await post(url, payload, token));
      if (givesSession) session = answer;
      return answer;
    };

  return {
    ...Object.fromEntries(
      Object.entries(operations).map(([name, operation]) => [name, methodFor(operation)]),
    ),
    get session() {
      return session;
    },
    async *watch(gameId, { after } = {}) {
      const events = { field: 'gameEvents' };
      const cursor = { gameId, after };
      const { payload, read } = await prepare('subscription', events, cursor, gameEventSchema);
      for await (const result of socket.iterate(payload)) yield read(result);
    },
    close: () => socket.dispose(),
  };
}
