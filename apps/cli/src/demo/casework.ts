import { newHandoverSchema, newTipSchema } from '@reunion/contracts';
import {
  decide,
  decideClaim,
  editReport,
  flagReport,
  handOver,
  pickUpCodeOf,
  sendClaim,
  sendTip,
  type TenantScope,
  transaction,
  VISITOR,
} from '@reunion/core';
import type { ActAs } from './accounts.ts';
import type { DemoCasework, DemoReport, DemoReturn } from './demo-report.ts';

export function marked(text: string): string {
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

/** Ends a case as its people would: by a handover at the desk, or by the reporter's own word. */
export async function endCase(
  actAs: ActAs,
  reportId: string,
  { by }: DemoReport,
  { to, proof, office, handover: way }: DemoReturn,
): Promise<void> {
  if (!to) {
    await editReport(actAs(by ?? 'staff'), reportId, { status: 'resolved' }, []);
    return;
  }

  const owner = actAs(to);
  const claim =
    proof &&
    (await transaction(owner, (ctx) => sendClaim(ctx, reportId, { proof: marked(proof) })));
  const staff = actAs(office ?? 'staff');
  if (claim)
    await decide(staff, {}, (ctx) => decideClaim(ctx, claim.id, { approve: true, text: '' }));
  const handover = newHandoverSchema.parse({
    receiverName: owner.name,
    ...(claim
      ? { code: pickUpCodeOf(staff, claim) }
      : { identityCheck: 'Showed an identity card. (Fictional demo record.)' }),
    ...way,
  });
  await decide(staff, {}, (ctx) => handOver(ctx, reportId, handover));
}
