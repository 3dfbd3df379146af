import { hash, timingSafeEqual } from 'node:crypto';
import type { Answer, InputOf, OutputOf, ProcedureName, Role } from '@crownhead/contracts';
import { Body, HttpCode, Post, UseFilters } from '@nestjs/common';
import type { FastifyInstance } from 'fastify';
import { logCalls, logFailure } from './tracing.js';

export const PROCEDURES_PATH = '/procedures/';
export const BATCHES_PATH = '/batches/';
export const SECRET_HEADER = 'x-crownhead-secret';

export interface CallContext {
  /** Null where the operation is open to anyone and no token came. */
  readonly playerId: string | null;
  /** With Google; false for a guest. */
  readonly signedIn: boolean;
  readonly roles: readonly Role[];
  /** The id of the caller's session or API key. */
  readonly credentialId: string | null;
  /** The same on every try of one request, and never the same for two players. Also its trace id. */
  readonly idempotencyKey: string;
  /** The base of links that the API hands out. */
  readonly publicUrl: string;
}

/** The gateway has authorised the caller and validated the input. */
export interface Call<Name extends ProcedureName> extends CallContext {
  readonly input: InputOf<Name>;
}

export type PlayersCall<Name extends ProcedureName> = Call<Name> & { readonly playerId: string };

export type AnswerTo<Name extends ProcedureName> = Answer<OutputOf<Name>>;

type Method<Name extends ProcedureName> = (
  call: PlayersCall<Name>,
) => AnswerTo<Name> | Promise<AnswerTo<Name>>;

type BatchMethod<Name extends ProcedureName> = (
  calls: readonly PlayersCall<Name>[],
) => Promise<AnswerTo<Name>[]>;

function route(base: string, controller: object, name: string, method: PropertyDescriptor): void {
  Body()(controller, name, 0);
  HttpCode(200)(controller, name, method);
  UseFilters(logFailure)(controller, name, method);
  Post(base + name)(controller, name, method);
}

/** Makes a controller's method the one that answers the procedure of the same name. */
export function Serves() {
  return <Name extends ProcedureName>(
    controller: Record<NoInfer<Name>, Method<NoInfer<Name>>>,
    name: Name,
    method: PropertyDescriptor,
  ): void => route(PROCEDURES_PATH, controller, name, method);
}

/** The same for several calls of one of the `batchedReads`, each with its own caller and answer. */
export function ServesMany() {
  return <Name extends ProcedureName>(
    controller: Record<NoInfer<Name>, BatchMethod<NoInfer<Name>>>,
    name: Name,
    method: PropertyDescriptor,
  ): void => route(BATCHES_PATH, controller, name, method);
}

/** Leaves only the health checks open to callers without the service secret. */
export function requireSecret(server: FastifyInstance, secret: string): void {
  const digest = (text: string) => hash('sha256', text, 'buffer');
  const expected = digest(secret);
  logCalls(server);
  server.addHook('onRequest', (request, reply, done) => {
    const open = ['/healthz', '/readyz'].includes(request.url);
    if (open || timingSafeEqual(digest(String(request.headers[SECRET_HEADER])), expected)) done();
    else void reply.code(403).send({ message: 'The service secret is missing or wrong.' });
  });
}
