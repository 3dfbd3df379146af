import { hostname } from 'node:os';
import { SETTINGS, type Settings } from '@crownhead/service';
import { Inject, Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';

const EVERY_ADDRESS = ['0.0.0.0', '::'];

/** The base of links. It never comes from a request's Host header, which anyone can write. */
@Injectable()
export class PublicUrl {
  private url?: string;

  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    @Inject(HttpAdapterHost) private readonly server: HttpAdapterHost,
  ) {
    // A gateway that stops still answers after its port has closed, and then has no address.
    server.httpAdapter.getInstance<FastifyInstance>().server.once('listening', () => this.get());
  }

  get(): string {
    return (this.url ??= this.settings.PUBLIC_URL ?? this.ownOrigin());
  }

  private ownOrigin(): string {
    const own = new URL(this.server.httpAdapter.getInstance<FastifyInstance>().listeningOrigin);
    if (EVERY_ADDRESS.includes(this.settings.CROWNHEAD_HOST)) own.hostname = hostname();
    return own.origin;
  }
}
