import { portOf } from '../folder/settings.js';
import { httpUrl, LOOPBACK } from '../ports.js';

const SERVICES = [
  'auth',
  'matchmaking',
  'game',
  'clock',
  'rating',
  'analytics',
  'bot',
  'gateway',
] as const;
export type Service = (typeof SERVICES)[number];

const COPIED: readonly Service[] = ['matchmaking', 'game', 'rating', 'gateway'];

/** The public address, and how many copies run of each service in `COPIED`. */
export interface ClusterShape {
  host: string;
  port: number;
  copies: number;
}

export interface ServiceCopy {
  service: Service;
  /** `game`, `game-2`, … */
  name: string;
  host: string;
  port: number;
  url: string;
}

function listCopies(copies: number) {
  return SERVICES.flatMap((service) => {
    const length = COPIED.includes(service) ? copies : 1;
    return Array.from({ length }, (_, index) => ({
      service,
      index,
      name: index === 0 ? service : `${service}-${index + 1}`,
    }));
  });
}

/** The processes that listen on loopback, on a port that the launcher chooses. */
export function privateNames(copies: number): string[] {
  return listCopies(copies)
    .filter(({ service }) => service !== 'gateway')
    .map(({ name }) => name);
}

/** Needs ports assigned to the private names. */
export function serviceCopies(folder: string, shape: ClusterShape): ServiceCopy[] {
  return listCopies(shape.copies).map(({ service, index, name }) => {
    const [host, port] =
      service === 'gateway' ? [shape.host, shape.port + index] : [LOOPBACK, portOf(folder, name)];
    return { service, name, host, port, url: httpUrl(host, port) };
  });
}

export function urlsOf(service: Service, copies: readonly ServiceCopy[]): string[] {
  return copies.filter((copy) => copy.service === service).map(({ url }) => url);
}
