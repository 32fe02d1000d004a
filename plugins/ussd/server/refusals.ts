import type { ProblemCode } from '@reunion/contracts';
import { Problem, type RouteContext } from '@reunion/plugin-sdk/server';
import { Changed } from './dialogue.ts';
import { deskLine } from './menus/call.ts';
import { ending } from './screen.ts';
import type { Say, TextKey } from './texts/say.ts';

const REFUSALS: Partial<Record<ProblemCode, TextKey>> = {
  by_invitation: 'private',
  rate_limited: 'tooOften',
  reports_quota_reached: 'full',
  not_by_text: 'useWebsite',
  two_step_required: 'useWebsite',
  number_long_unused: 'longUnused',
  account_disabled: 'disabled',
  not_claimable: 'ownFind',
  claim_open: 'claimedAlready',
  claim_tries_used: 'claimsUsed',
  // Each was fine when its screen was shown.
  not_found: 'changed',
  report_closed: 'changed',
  invalid_input: 'changed',
};

function keyOf(error: unknown): TextKey | undefined {
  if (error instanceof Changed) return 'changed';
  if (!(error instanceof Problem)) return undefined;
  return error.issues?.has('phone') ? 'badNumber' : REFUSALS[error.code];
}

export function refusalScreen(ctx: RouteContext, say: Say, error: unknown): string {
  const key = keyOf(error);
  if (!key) ctx.log.warn({ error }, 'A USSD step failed');
  const text = say(key ?? 'failed', error instanceof Problem ? error.params : {});
  return ending(text, deskLine({ ctx, say }));
}
