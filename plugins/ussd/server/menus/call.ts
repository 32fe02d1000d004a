import { type CategoryWording, categoryWording, type Language, todayIn } from '@reunion/contracts';
import { BUILT_IN_LABELS } from '@reunion/contracts/labels/built-in';
import type { Caller, RouteContext } from '@reunion/plugin-sdk/server';
import type { Talk } from '../questions.ts';
import { plain } from '../screen.ts';
import type { TextKey } from '../texts/say.ts';

/** What every menu is given. */
export interface Call extends Talk {
  ctx: RouteContext;
  caller: Caller;
  sessionId: string;
  language: Language;
}

/** The portal's own keep to 7. This leaves room for one that was imported. */
export const REFERENCE_LENGTH = 20;

export function wordingOf({ ctx, language }: Call): CategoryWording {
  return categoryWording({ ...ctx.portal.settings, language }, BUILT_IN_LABELS[language]);
}

export function todayOf({ ctx }: Call): string {
  return todayIn(ctx.portal.settings.timeZone, ctx.now());
}

/** Empty if the portal gives no number. */
export function deskLine({ ctx, say }: Pick<Call, 'ctx' | 'say'>): string {
  const phone = plain(ctx.portal.settings.contact.phone);
  return phone && say('desk', { phone });
}

/** How they will hear of it. A text is promised only to a number that gets them. */
export async function nextNews({ caller, say }: Call, promise: TextKey): Promise<string> {
  return say((await caller.texts()) === 'all' ? promise : 'dialAgain');
}
