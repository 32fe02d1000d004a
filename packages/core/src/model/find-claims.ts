import type { TenantContext } from '../platform/context.ts';
import { Conversation } from './conversation.entity.ts';
import type { Report } from './report.entity.ts';

export const WITH_CONVERSATION_PARTS = {
  populate: ['messages', 'report.category', 'report.photos', 'lostReport.category'],
  strategy: 'select-in',
} as const;

export function findApprovedClaim(
  ctx: TenantContext,
  report: Report,
): Promise<Conversation | null> {
  return ctx.em.findOne(Conversation, { report, state: 'approved' }, WITH_CONVERSATION_PARTS);
}
