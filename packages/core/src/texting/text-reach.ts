// Whether a portal sends texts at all, and to which numbers.
import { issue, phoneSchema } from '@reunion/contracts';
import { invalidField, Problem } from '@reunion/contracts/server';
import { parsePhoneNumberFromString } from 'libphonenumber-js/mobile';
import { findPluginStates, type PluginState } from '../model/plugin-state.ts';
import type { TenantContext, TenantScope } from '../platform/context.ts';
import { parseInput } from '../platform/http/parse-input.ts';
import { textFolder } from '../platform/mail/text-outbox.ts';
import { type Budget, findBudget } from './text-budget.ts';

/** The first carries the texts. */
export function gatewaysAmong(states: PluginState[]): PluginState[] {
  return states.filter(({ enabled, plugin }) => enabled && plugin.textGateway);
}

export function sendsTexts({ platform }: TenantScope, states: PluginState[]): boolean {
  return textFolder(platform.config) !== null || gatewaysAmong(states).length > 0;
}

/** These numbering plans know only mobile ranges, and so no landline and no premium-rate number. */
export function isMobile(phone: string): boolean {
  return parsePhoneNumberFromString(phone)?.isValid() ?? false;
}

export function refusalOfNumber(
  { countries }: Budget,
  phone: string,
): 'phone_abroad' | 'phone_not_mobile' | undefined {
  if (!isMobile(phone)) return 'phone_not_mobile';
  const country = parsePhoneNumberFromString(phone)?.country;
  return country && countries.includes(country) ? undefined : 'phone_abroad';
}

export async function canText(ctx: TenantContext, phone: string): Promise<boolean> {
  return (
    sendsTexts(ctx, await findPluginStates(ctx)) && !refusalOfNumber(await findBudget(ctx), phone)
  );
}

/** Takes a number as it was typed in the field `phone`, and gives it in E.164 if it can be texted. */
export async function requireTextable(ctx: TenantContext, typed: string): Promise<string> {
  if (!sendsTexts(ctx, await findPluginStates(ctx))) throw new Problem('texts_off');

  const phone = parseInput(phoneSchema(ctx.tenant.settings.country), typed, ['phone']);
  const refusal = refusalOfNumber(await findBudget(ctx), phone);
  if (refusal) throw invalidField('phone', issue(refusal));
  return phone;
}

export function maskNumber(phone: string): string {
  const country = parsePhoneNumberFromString(phone)?.countryCallingCode ?? '';
  return `+${country} ••• ${phone.slice(-3)}`;
}
