import { refuse } from '@crownhead/contracts';
import { errorCodes, type FastifyInstance, type FastifyRequest } from 'fastify';
import { RefusalError } from './problems.js';

const utf8 = new TextDecoder('utf-8', { fatal: true });

function parseJson(body: Buffer): unknown {
  try {
    return JSON.parse(utf8.decode(body));
  } catch (error) {
    const cause = (error as Error).message;
    throw new RefusalError(refuse('malformed_json', `The body is not JSON: ${cause}`).refusal);
  }
}

/** Makes each body in `scope` a JSON object. An empty body, of any media type, is no body. */
export function takeJsonObjects(scope: FastifyInstance): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser(
    '*',
    { parseAs: 'buffer' },
    async (request: FastifyRequest, body: Buffer) => {
      if (body.length === 0) return undefined;
      if (request.mediaType !== 'application/json') {
        throw new errorCodes.FST_ERR_CTP_INVALID_MEDIA_TYPE();
      }
      const value = parseJson(body);
      if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value;
      throw new RefusalError(refuse('invalid_request', 'The body must be a JSON object.').refusal);
    },
  );
}
