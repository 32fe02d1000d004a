import {
  type Language,
  LANGUAGE_COOKIE,
  languageFor,
  offeredLanguages,
  type TenantSettings,
  LANGUAGES,
} from '@reunion/contracts';
import type { HttpContext } from './request-log.ts';

function settingsOf(ctx: HttpContext): Pick<TenantSettings, 'language' | 'languages'> {
  return ctx.state.tenant?.settings ?? { language: 'en', languages: [...LANGUAGES] };
}

/** A page is in the language that the person chose here, if it is on offer. */
export function pageLanguageOf(ctx: HttpContext): Language {
  return languageFor(settingsOf(ctx), ctx.cookies.get(LANGUAGE_COOKIE));
}

/** An API answer follows `Accept-Language`, which the web app sets to the language on screen. */
export function languageOf(ctx: HttpContext): Language {
  const fallback = pageLanguageOf(ctx);
  const offered = offeredLanguages(settingsOf(ctx));
  const accepted = ctx.acceptsLanguages(fallback, ...offered);
  return offered.find((language) => language === accepted) ?? fallback;
}
