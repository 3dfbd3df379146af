import { STATUS_CODES } from 'node:http';
import {
  type Download,
  EXPORT_MEDIA_TYPES,
  type ExportFormat,
  GENERAL_REFUSALS,
  LIMITS,
  type Operation,
  type RefusalCode,
  WATERMARK_HEADER,
} from '@crownhead/contracts';
import { TRACE_HEADER } from '@crownhead/service';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { z } from 'zod';
import { ignoresToken } from './callers.js';
import { declarations, downloadDeclarations, isWrite } from './declarations.js';
import { asksForRetry, PROBLEM_MEDIA_TYPE, problemSchema, STATUS_OF } from './problems.js';

type Declared = Omit<Operation, 'graphql'>;

const PATH_PARAMETER = /:(\w+)/g;

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  description: 'Makes it safe to send this request again when no clear answer came.',
  schema: { type: 'string', minLength: 1, maxLength: LIMITS.idempotencyKeyLength },
};

const RETRY_AFTER = {
  'Retry-After': { description: 'Seconds to wait.', schema: { type: 'integer' } },
};

const TRACE_ID = {
  [TRACE_HEADER]: {
    description: "Names the request in the server's logs, and is the `commandId` of its events.",
    schema: { type: 'string' },
  },
};

/** Turns zod schemas into JSON Schema, and gathers those that have a name. */
class Components {
  readonly schemas: Record<string, unknown> = {};
  private readonly converted = new Map<z.ZodType, unknown>();

  refer(schema: z.ZodType): unknown {
    if (!this.converted.has(schema)) this.converted.set(schema, this.convert(schema));
    return this.converted.get(schema);
  }

  private convert(schema: z.ZodType): unknown {
    // The wrapper makes a named root a reference too. As input, an answer's objects stay open,
    // so that a field added later breaks no client.
    const json = JSON.stringify(z.toJSONSchema(z.object({ schema }), { io: 'input' }));
    const { properties, $defs } = JSON.parse(
      json.replaceAll('"#/$defs/', '"#/components/schemas/'),
    ) as { properties: { schema: unknown }; $defs?: object };
    Object.assign(this.schemas, $defs);
    return properties.schema;
  }
}

function describeRequest(operation: Declared, components: Components) {
  const inPath = [...operation.route.path.matchAll(PATH_PARAMETER)].map(([, name]) => name);
  const fields = Object.entries<z.ZodType>(operation.input.shape);
  const isRequired = (schema: z.ZodType) => !schema.safeParse(undefined).success;
  const inBody = fields.filter(([name]) => isWrite(operation) && !inPath.includes(name));

  const parameters = fields
    .filter((field) => !inBody.includes(field))
    .map(([name, schema]) => ({
      name,
      in: inPath.includes(name) ? 'path' : 'query',
      required: isRequired(schema),
      description: schema.description,
      schema: components.refer(schema),
    }));
  const body = z.strictObject(Object.fromEntries(inBody));
  return {
    parameters: isWrite(operation) ? [...parameters, IDEMPOTENCY_KEY] : parameters,
    ...(inBody.length > 0 && {
      requestBody: {
        required: inBody.some(([, schema]) => isRequired(schema)),
        content: { 'application/json': { schema: components.refer(body) } },
      },
    }),
  };
}

const describeAnswer = ({ route, output }: Operation, components: Components) => ({
  headers: TRACE_ID,
  content: { [route.mediaType ?? 'application/json']: { schema: components.refer(output) } },
});

function describeFile({ input, output }: Download, components: Components) {
  const formats = (input.shape['format'] as z.ZodDefault<z.ZodEnum>).unwrap().options;
  const contentOf = (format: ExportFormat) => [
    EXPORT_MEDIA_TYPES[format],
    format === 'ndjson' ? { schema: components.refer(output) } : {},
  ];
  return {
    description: 'A stream in the `format` asked for. The schema is that of one line of NDJSON.',
    headers: {
      ...TRACE_ID,
      [WATERMARK_HEADER]: {
        description: "The next export's `changedSince`.",
        schema: { type: 'string' },
      },
    },
    content: Object.fromEntries((formats as ExportFormat[]).map(contentOf)),
  };
}

function describeResponses({ route, refusals }: Declared, success: object, components: Components) {
  const problem = components.refer(problemSchema);
  const codes: RefusalCode[] = [...GENERAL_REFUSALS, ...refusals];
  const responses: Record<number, unknown> = {
    [route.status]: { description: STATUS_CODES[route.status], ...success },
  };
  for (const status of new Set(codes.map((code) => STATUS_OF[code]))) {
    const code = { type: 'string', enum: codes.filter((each) => STATUS_OF[each] === status) };
    responses[status] = {
      description: code.enum.map((each) => `\`${each}\``).join(', '),
      ...(asksForRetry(status) && { headers: RETRY_AFTER }),
      content: {
        [PROBLEM_MEDIA_TYPE]: {
          schema: { allOf: [problem, { type: 'object', properties: { code } }] },
        },
      },
    };
  }
  return responses;
}

function describeSecurity(operation: Declared) {
  if (operation.access !== 'anyone') return [{ bearer: [] }];
  return ignoresToken(operation) ? [] : [{}, { bearer: [] }];
}

function openApiDocument(): OpenAPIObject {
  const components = new Components();
  const paths: Record<string, object> = {};
  const describe = (name: string, operation: Declared, success: object) => {
    const path = operation.route.path.replace(PATH_PARAMETER, '{$1}');
    paths[path] = {
      ...paths[path],
      [operation.route.method.toLowerCase()]: {
        operationId: name,
        summary: operation.summary,
        tags: [operation.owner],
        security: describeSecurity(operation),
        ...describeRequest(operation, components),
        responses: describeResponses(operation, success, components),
      },
    };
  };
  for (const [name, each] of declarations) describe(name, each, describeAnswer(each, components));
  for (const [name, each] of downloadDeclarations)
    describe(name, each, describeFile(each, components));
  return {
    openapi: '3.1.0',
    info: {
      title: 'Crownhead',
      version: '1',
      description:
        'Online draughts and Cờ toán Việt Nam. All but the exports are also served as ' +
        '[GraphQL](/schema.graphql) at `/graphql`, and over the WebSocket at `/v1/ws`.',
    },
    servers: [{ url: '/' }],
    paths,
    components: {
      schemas: components.schemas as Record<string, object>,
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } },
    },
  };
}

/** Serves /openapi.json, and Swagger UI at /docs. */
export function registerReference(app: NestFastifyApplication): void {
  SwaggerModule.setup('docs', app, openApiDocument(), {
    raw: ['json'],
    jsonDocumentUrl: 'openapi.json',
    customSiteTitle: 'Crownhead API',
    // The validator is a service on another host.
    swaggerOptions: { validatorUrl: null },
  });
}
