/**
 * The subdomain that was typed, or that a pasted address has. An address on another domain has none:
 * its first label might be the name of some other portal here.
 */
export function slugIn(typed: string, ownAddress: string): string | undefined {
  const [host = ''] = typed
    .trim()
    .toLowerCase()
    .replace(/^https?:\/\//, '')
    .split(/[/:?#]/);
  const [slug = '', ...domain] = host.split('.');
  const [, ...platform] = new URL(ownAddress).hostname.split('.');
  return domain.length === 0 || domain.join('.') === platform.join('.') ? slug : undefined;
}
