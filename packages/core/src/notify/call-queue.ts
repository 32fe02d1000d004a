import type { NotificationKind } from '@reunion/contracts';
import { v7 as newId } from 'uuid';
import { User } from '../model/account.entities.ts';
import { Report } from '../model/report.entity.ts';
import { clock } from '../platform/clock.ts';
import type { TenantContext } from '../platform/context.ts';
import { Call } from './call.entity.ts';
import type { Subjects } from './channels.ts';
import { PROMISES } from './notification-kinds.ts';
import { alertDesk } from './notify-staff.ts';
import { UnsentMail } from './unsent-mail.entity.ts';

/** Drops the promises about this report that are not yet told, and no longer true or no longer news. */
export async function dropPromises(
  { em }: TenantContext,
  report: Report,
  reason = PROMISES,
): Promise<void> {
  await em.flush();
  await em.nativeDelete(Call, { report, reason });
  // A mail that is still on its way would promise it too, or become such a call.
  await em.nativeDelete(UnsentMail, { report, kind: reason });
}

/** Newer news replaces what a person has yet to be told of the same report. */
export async function dropCallTo(
  { em }: TenantContext,
  report: Report,
  claimant: User | null,
): Promise<void> {
  await em.flush();
  await em.nativeDelete(Call, { report, claimant });
}

export async function queueCall(
  ctx: TenantContext,
  reason: NotificationKind,
  subjects: Subjects,
  claimant: User | null,
): Promise<void> {
  const { report, reference, conversation } = subjects;
  if (report) await dropCallTo(ctx, report, claimant);
  ctx.em.create(Call, {
    id: newId(),
    reason,
    report,
    reference,
    claimant,
    claim: claimant && conversation,
    attempts: [],
    createdAt: clock.now(),
  });
  await alertDesk(ctx, 'call-due', { ...subjects, conversation: null });
}
