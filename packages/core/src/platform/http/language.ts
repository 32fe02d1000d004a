import { isLanguage, type Language, LANGUAGE_COOKIE, LANGUAGES } from '@reunion/contracts';
import type { HttpContext } from './request-log.ts';

/** A page is in the language that the person chose here, or else in the tenant's. */
export function pageLanguageOf(ctx: HttpContext): Language {
  const chosen = ctx.cookies.get(LANGUAGE_COOKIE);
  return isLanguage(chosen) ? chosen : (ctx.state.tenant?.settings.language ?? 'en');
}

/** An API answer follows `Accept-Language`, which the web app sets to the language on screen. */
export function languageOf(ctx: HttpContext): Language {
  const fallback = pageLanguageOf(ctx);
  const accepted = ctx.acceptsLanguages(fallback, ...LANGUAGES);
  return isLanguage(accepted) ? accepted : fallback;
}
