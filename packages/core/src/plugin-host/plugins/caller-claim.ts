import { type NewClaim, newClaimSchema, text } from '@reunion/contracts';
import { Conversation } from '../../model/conversation.entity.ts';
import { lockCases } from '../../model/locks.ts';
import { viewerOf } from '../../model/viewer-of.ts';
import { type TenantContext, transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { parseInput } from '../../platform/http/parse-input.ts';
import { openCallerAccount } from './caller-account.ts';

/** What the web's route does with a claim. Casework is a later layer, so `routes.ts` hands it in. */
export interface Claiming {
  countClaim(scope: RequestScope): Promise<void>;
  sendClaim(ctx: TenantContext, reportId: string, claim: NewClaim): Promise<unknown>;
}

async function isSent(ctx: TenantContext, reportId: string, { proof }: NewClaim): Promise<boolean> {
  const same = { report: reportId, senderId: ctx.viewer.userId, messages: { text: proof } };
  return (await ctx.em.count(Conversation, { kind: 'claim', state: 'open', ...same })) > 0;
}

export async function claimAsCaller(
  scope: RequestScope,
  claiming: Claiming,
  given: { phone: string; reportId: string; proof: string; name?: string },
): Promise<void> {
  const { phone, reportId, proof } = given;
  const name = parseInput(text(100), given.name ?? '', ['name']);
  const claim = parseInput(newClaimSchema, { proof, name });
  const holder = { phone, name, language: scope.client.language };

  const user = await transaction(scope, (ctx) => openCallerAccount(ctx, holder));
  const claimant = { ...scope, viewer: viewerOf(scope, user) };
  await claiming.countClaim(claimant);
  await transaction(claimant, async (ctx) => {
    await lockCases(ctx);
    if (!(await isSent(ctx, reportId, claim))) await claiming.sendClaim(ctx, reportId, claim);
  });
}
