import { fillMessage, type Language } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { PendingCode } from '../../model/account.entities.ts';
import { clock, MINUTE } from '../../platform/clock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { fitText, namesOf } from '../../texting/fit-text.ts';
import { queueText, waitForNumber } from '../../texting/queue-text.ts';
import { spend } from '../../texting/text-budget.ts';
import { TextMessage } from '../../texting/text-message.entity.ts';
import { CODE_MINUTES, codeOf } from './code-rules.ts';

/** This holds also where rate limits are off, since each text is paid for. */
const CODES_A_DAY = 10;

// The code comes first, so that a phone's notification shows it. With the short name each fits one
// segment. French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
const WORDING: Record<Language, string> = {
  en: '{{code}} is your code for {{portal}}. It works for {{minutes}} minutes. Never give it to anyone, not even our staff.',
  fr: '{{code}} est votre code pour {{portal}}. Valable {{minutes}} minutes. Ne le donnez à personne, pas même à notre équipe.',
  rw: '{{code}} ni yo kode yawe kuri {{portal}}. Imara iminota {{minutes}}. Ntugire uwo uyiha, n’iyo yaba umukozi wacu.',
};

/** Looks at no account, so that neither its answer nor its time tells whether the number has one. */
export async function textCode(ctx: TenantContext, pending: PendingCode): Promise<void> {
  const { id, phone, language } = pending;
  if (!(await spend(ctx, 'code', 1))) throw new Problem('texts_used_up');

  const wait = await waitForNumber(ctx, { phone, purpose: 'code' }, CODES_A_DAY);
  if (wait > 0) {
    const retryAfter = Math.ceil(wait / 1000);
    throw new Problem('rate_limited', { retryAfter, minutes: Math.ceil(wait / MINUTE) });
  }
  queueText(ctx, { purpose: 'code', phone, language, pendingCodeId: id, segments: 1 });
}

/** Undefined once the code has been used or has expired. */
export async function composeCodeText(
  ctx: TenantContext,
  { pendingCodeId, language }: TextMessage,
): Promise<string | undefined> {
  const where = { id: pendingCodeId, expiresAt: { $gt: clock.now() } };
  const pending = await ctx.em.findOne(PendingCode, where);
  if (!pending) return undefined;

  const values = { code: codeOf(ctx.platform.sign, pending), minutes: CODE_MINUTES };
  return fitText(
    namesOf(ctx).map((portal) => fillMessage(WORDING[language], { ...values, portal })),
  );
}

export async function hasTextFailed({ em }: TenantContext, pending: PendingCode): Promise<boolean> {
  if (!pending.phone) return false;
  const where = { phone: pending.phone, pendingCodeId: pending.id };
  const latest = await em.findOne(TextMessage, where, { orderBy: { id: 'desc' } });
  return latest?.state === 'failed';
}
