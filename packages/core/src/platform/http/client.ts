import type { Language } from '@reunion/contracts';
import { servesHttps } from '../config/addresses.ts';
import type { Config } from '../config/config.ts';
import type { TenantScope } from '../context.ts';
import { networkOf } from '../rate-limits.ts';
import { languageOf } from './language.ts';
import type { HttpContext } from './request-log.ts';

type CookieName = 'session' | 'pending' | 'two-step' | 'sign-on';

/** All that a handler knows of the other end of the connection. */
export interface Client {
  /** The address, for rate limits. Thousands of phones may share one. */
  network: string;
  /** The host that it called, which is one of the tenant's own. */
  hostname: string;
  userAgent: string;
  language: Language;
  cookie(name: CookieName): string | undefined;
  setCookie(name: CookieName, value: string, expires: Date): void;
  clearCookie(name: CookieName): void;
}

/** A request on a tenant's host. */
export interface RequestScope extends TenantScope {
  client: Client;
  sessionId: string | null;
}

export function clientOf(ctx: HttpContext, config: Config): Client {
  const secure = servesHttps(config);
  // Browsers refuse a `__Host-` cookie from a sibling subdomain. The prefix needs HTTPS.
  const fullName = (name: CookieName): string => `${secure ? '__Host-' : ''}reunion_${name}`;
  const options = { httpOnly: true, sameSite: 'lax', secure, overwrite: true } as const;
  // TLS ends at the proxy, and the library would refuse a secure cookie on this plain connection.
  ctx.cookies.secure = secure;

  return {
    network: networkOf(ctx.ip),
    hostname: ctx.hostname.toLowerCase(),
    userAgent: ctx.get('User-Agent').slice(0, 300),
    language: languageOf(ctx),
    cookie: (name) => ctx.cookies.get(fullName(name)),
    setCookie: (name, value, expires) =>
      ctx.cookies.set(fullName(name), value, { ...options, expires }),
    clearCookie(name) {
      ctx.cookies.set(fullName(name), null, options);
      // The browser's cache holds the photos that this account was allowed to see.
      if (name === 'session') ctx.set('Clear-Site-Data', '"cache"');
    },
  };
}
