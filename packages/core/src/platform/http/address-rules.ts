import ipaddr from 'ipaddr.js';

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

/** `allowed` is one that the operator has named. Loopback, link-local and the like are `private`. */
export type Network = 'public' | 'allowed' | 'private';

export function networkKindOf(address: string, allowedRanges: string[]): Network {
  // This reads an IPv4 address that is written as IPv6.
  const ip = ipaddr.process(address);
  const isIn = (range: ReturnType<typeof ipaddr.parseCIDR>): boolean =>
    range[0].kind() === ip.kind() && ip.match(range);

  if (allowedRanges.some((range) => isIn(ipaddr.parseCIDR(range)))) return 'allowed';
  const isGlobal = ip.range() === 'unicast' && (ip.kind() === 'ipv4' || isIn(GLOBAL_IPV6));
  return isGlobal ? 'public' : 'private';
}
