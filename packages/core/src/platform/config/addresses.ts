import type { TenantIdentity } from '../context.ts';
import type { Config } from './config.ts';

/** The origin of a portal, or of the platform. It never depends on a request's headers. */
export function originOf(config: Config, tenant?: Pick<TenantIdentity, 'slug' | 'domain'>): string {
  const url = new URL(config.PUBLIC_URL ?? `http://localhost:${config.PORT}`);
  url.hostname = tenant
    ? (tenant.domain ?? `${tenant.slug}.${config.BASE_DOMAIN}`)
    : config.BASE_DOMAIN;
  return url.origin;
}

export function servesHttps(config: Config): boolean {
  return originOf(config).startsWith('https:');
}
