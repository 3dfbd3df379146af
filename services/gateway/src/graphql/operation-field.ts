import { type Operation, type OperationName, operations } from '@crownhead/contracts';
import DataLoader from 'dataloader';
import { type GraphQLFieldConfig, GraphQLString } from 'graphql';
import { isWrite } from '../rest/declarations.js';
import { RefusalError } from '../rest/problems.js';
import type { Calls, Context } from './context.js';
import { CALLS_A_USE_CASE } from './limits.js';
import { presentationOf } from './lists.js';
import { withoutAbsent } from './shapes.js';
import type { Types } from './types.js';

type Values = Record<string, unknown>;

const idempotencyKey = {
  type: GraphQLString,
  description: 'Makes it safe to send this mutation again when no clear answer came.',
};

const NEEDS: Record<Operation['access'], string> = {
  anyone: '',
  player: ' Needs a token.',
  member: ' Needs a Google sign-in.',
  analyst: ' For analysts and admins.',
  admin: ' For admins.',
};

function descriptionOf({ summary, access, refusals }: Operation): string {
  const codes = refusals.map((code) => `\`${code}\``).join(', ');
  return [`${summary}.`, NEEDS[access], codes && `\n\nRefusals: ${codes}.`].join('');
}

/** A refusal names an input field, which the client knows by the name of its argument. */
function inClientsTerms(error: unknown, argumentFor: (field: string) => string): unknown {
  if (!(error instanceof RefusalError) || error.refusal.code !== 'invalid_request') return error;
  const message = error.refusal.message.replace(/(?<=^|; )\w+(?=: )/g, argumentFor);
  return new RefusalError({ ...error.refusal, message });
}

/** Answers a field's reads of one tick together, so that the reads below them share a tick too. */
function readsInStep(name: OperationName) {
  const loaders = new WeakMap<Calls, DataLoader<unknown, unknown>>();
  return (calls: Calls, input: unknown) => {
    const readAll = (inputs: readonly unknown[]) =>
      Promise.all(inputs.map((each) => calls.read(name, each).catch((error: unknown) => error)));
    const loader = loaders.get(calls) ?? new DataLoader(readAll, { cache: false });
    loaders.set(calls, loader);
    return loader.load(input);
  };
}

/** A root field or, where `fromObject` fills some of the operation's input, a relation. */
export function operationField(
  types: Types,
  name: OperationName,
  fromObject: Readonly<Record<string, string>> = {},
): GraphQLFieldConfig<Values, Context, Values> {
  const operation: Operation = operations[name];
  const { input, graphql } = operation;
  const { schema, argumentNames, present } = presentationOf(name);
  const argumentFor = (field: string) =>
    graphql.argumentNames?.[field] ?? argumentNames[field] ?? field;
  const fields = types.inputFields(input, graphql.field).filter(([field]) => !fromObject[field]);
  const args = Object.fromEntries(fields.map(([field, config]) => [argumentFor(field), config]));
  const read = readsInStep(name);

  return {
    type: types.output(schema, `${graphql.field}Result`),
    description: descriptionOf(operation),
    args: isWrite(operation) ? { ...args, idempotencyKey } : args,
    extensions: CALLS_A_USE_CASE,
    async resolve(object, given, { calls }) {
      const own = Object.entries(fromObject).map(([field, from]) => [field, object[from]]);
      // Such as the game of an invite that nobody has taken.
      if (own.some(([, value]) => value === undefined || value === null)) return null;
      const asked = fields.map(([field]) => [field, given[argumentFor(field)]]);
      const values = withoutAbsent(Object.fromEntries([...own, ...asked]), input);
      try {
        return present(
          await (isWrite(operation)
            ? calls.write(name, values, given['idempotencyKey'] ?? undefined)
            : read(calls, values)),
        );
      } catch (error) {
        throw inClientsTerms(error, argumentFor);
      }
    },
  };
}
