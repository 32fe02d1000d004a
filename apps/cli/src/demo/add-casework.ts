import { newTipSchema } from '@reunion/contracts';
import {
  flagReport,
  sendClaim,
  sendTip,
  type TenantScope,
  transaction,
  VISITOR,
} from '@reunion/core';
import type { DemoCasework } from './demo-report.ts';

function marked(text: string): string {
  return `${text} (Fictional demo message.)`;
}

/** Fills the review desk as the public would. The matcher adds its suggestions by itself. */
export async function addCasework(
  asUser: TenantScope,
  reportId: string,
  { tip, claim, flag }: DemoCasework,
  lossId: string | undefined,
): Promise<void> {
  const asVisitor = { ...asUser, viewer: VISITOR };
  if (tip) {
    const sent = newTipSchema.parse({ text: marked(tip), name: 'Demo Visitor' });
    await transaction(asVisitor, (ctx) => sendTip(ctx, reportId, sent, { language: 'en' }));
  }
  if (claim) {
    const sent = { proof: marked(claim.proof), lostReportId: claim.ownLoss ? lossId : undefined };
    await transaction(asUser, (ctx) => sendClaim(ctx, reportId, sent));
  }
  if (flag) {
    const sent = { ...flag, text: marked(flag.text) };
    await transaction(asVisitor, (ctx) => flagReport(ctx, reportId, sent));
  }
}
