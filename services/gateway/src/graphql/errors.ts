import type { Refusal } from '@crownhead/contracts';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { RefusalError, refusalFor } from '../rest/problems.js';

export const formatRefusal = ({ message, ...extensions }: Refusal): GraphQLFormattedError => ({
  message,
  extensions,
});

/** Outside a field, or pointing into the document as a bad argument does, it is the client's. */
const blamesDocument = ({ path, originalError }: GraphQLError): boolean =>
  (path === undefined && !(originalError instanceof RefusalError)) ||
  (originalError instanceof GraphQLError && originalError.nodes !== undefined);

/** Gives every error the code that REST would. */
export function formatError(error: GraphQLError): GraphQLFormattedError {
  const refusal: Refusal = blamesDocument(error)
    ? { code: 'invalid_request', message: error.message }
    : refusalFor(error.originalError ?? error);
  return { ...error.toJSON(), ...formatRefusal(refusal) };
}
