import {
  type Language,
  LANGUAGE_COOKIE,
  LANGUAGE_PARAMETER,
  offeredLanguages,
  type TenantSettings,
  LANGUAGES,
} from '@reunion/contracts';
import type { HttpContext } from './request-log.ts';

function settingsOf(ctx: HttpContext): Pick<TenantSettings, 'language' | 'languages'> {
  return ctx.state.tenant?.settings ?? { language: 'en', languages: [...LANGUAGES] };
}

/** Phones are sold set to English, so that setting says nothing of their owner. Any other does. */
function browserLanguageOf(ctx: HttpContext, offered: Language[]): Language | undefined {
  const first = ctx
    .acceptsLanguages()
    .map((tag) => offered.find((language) => language === tag.toLowerCase().split('-')[0]))
    .find(Boolean);
  return first === 'en' ? undefined : first;
}

/** The first that is on offer: the link's, the one chosen here before, the browser's, the default. */
export function pageLanguageOf(ctx: HttpContext): Language {
  const settings = settingsOf(ctx);
  const offered = offeredLanguages(settings);
  const chosen = [ctx.query[LANGUAGE_PARAMETER], ctx.cookies.get(LANGUAGE_COOKIE)]
    .map((wanted) => offered.find((language) => language === wanted))
    .find(Boolean);
  return chosen ?? browserLanguageOf(ctx, offered) ?? settings.language;
}

/** An API answer follows `Accept-Language`, which the web app sets to the language on screen. */
export function languageOf(ctx: HttpContext): Language {
  const fallback = pageLanguageOf(ctx);
  const offered = offeredLanguages(settingsOf(ctx));
  const accepted = ctx.acceptsLanguages(fallback, ...offered);
  return offered.find((language) => language === accepted) ?? fallback;
}
