import ipaddr from 'ipaddr.js';

/** What limits count an address as. An IPv6 subscriber has a whole /64 to choose from. */
export function networkOf(address: string): string {
  if (!address.includes(':') || !ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return 'parts' in parsed ? `${parsed.parts.slice(0, 4).join(':')}/64` : parsed.toString();
}
