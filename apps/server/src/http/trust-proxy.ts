import ipaddr from 'ipaddr.js';

type Trust = false | string[] | ((address: string, hop: number) => boolean);

const NAMED_RANGES = ['loopback', 'linklocal', 'uniquelocal'];

/** TRUST_PROXY as Fastify takes it, or undefined if it makes no sense. */
export function readTrustProxy(setting: string): Trust | undefined {
  if (['off', 'false', '0'].includes(setting)) return false;

  // "On" trusts one hop and never all, since a client can forge every earlier one.
  const hops = ['on', 'true'].includes(setting) ? 1 : Number(/^\d{1,2}$/.exec(setting)?.[0]);
  if (hops) return (_address, hop) => hop < hops;

  const proxies = setting.split(',').map((proxy) => proxy.trim());
  const isKnown = (proxy: string) =>
    NAMED_RANGES.includes(proxy) ||
    ipaddr.isValid(proxy) ||
    (ipaddr.isValidCIDR(proxy) && !proxy.endsWith('/0'));
  return proxies.every(isKnown) ? proxies : undefined;
}
