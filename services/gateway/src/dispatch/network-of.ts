import ipaddr from 'ipaddr.js';

/** Some proxies forward the client's port too, which is new with each connection. */
const WITH_PORT = /^(?:([\d.]+)|\[(.+)\]):\d+$/;

/** What limits count an address as. An IPv6 subscriber has a whole /64 to choose from. */
export function networkOf(given: string): string {
  if (!given.includes(':')) return given;
  const address = given.replace(WITH_PORT, '$1$2');
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return 'parts' in parsed ? `${parsed.parts.slice(0, 4).join(':')}/64` : parsed.toString();
}
