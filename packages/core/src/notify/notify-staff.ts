import type { NotificationKind } from '@reunion/contracts';
import { User } from '../model/account.entities.ts';
import type { ReportChange } from '../model/reactions.ts';
import { Report } from '../model/report.entity.ts';
import { isStaff } from '../model/report.policy.ts';
import { ON_STAFF } from '../model/users.ts';
import { personOf, type TenantContext } from '../platform/context.ts';
import { addNotification, type News, queueMail, type Subjects, subjectsOf } from './channels.ts';
import { isMuted } from './muted-alerts.ts';
import { isMailedToStaff, staffTopicOf } from './notification-kinds.ts';

export async function alertDesk(
  ctx: TenantContext,
  kind: NotificationKind,
  subjects: Subjects,
): Promise<void> {
  addNotification(ctx, null, kind, subjects);
  if (!isMailedToStaff(kind, subjects.report?.category.subject)) return;

  for (const user of await findStaffOf(ctx, subjects.report))
    await mailStaff(ctx, user, kind, subjects);
}

/** The staff who may see this report, or without one all of them. */
export function findStaffOf({ em }: TenantContext, report: Report | null): Promise<User[]> {
  const named = report?.restrictedTo ? { id: report.restrictedTo } : {};
  return em.find(User, { ...ON_STAFF, ...named }, { orderBy: { id: 'asc' } });
}

export async function mailStaff(
  ctx: TenantContext,
  { id, email, language }: User,
  kind: NotificationKind,
  subjects: Subjects,
): Promise<void> {
  if (!email || id === personOf(ctx) || (await isMuted(ctx, email, 'mail', staffTopicOf(kind))))
    return;
  queueMail(ctx, 'staff', { email, language }, { kind, ...subjects });
}

export async function notifyColleague(ctx: TenantContext, user: User, news: News): Promise<void> {
  addNotification(ctx, user.id, news.kind, subjectsOf(news));
  await mailStaff(ctx, user, news.kind, subjectsOf(news));
}

export function notifyStaff(
  ctx: TenantContext,
  news: News | { kind: 'message-received' },
): Promise<void> {
  const nothing = { report: null, reference: '', conversation: null };
  return alertDesk(ctx, news.kind, 'report' in news ? subjectsOf(news) : nothing);
}

/** Staff hear of what the public posts, and of whatever comes to await their review. */
export async function announceToDesk(
  ctx: TenantContext,
  { event, report, fields }: ReportChange,
): Promise<void> {
  const isNew = event === 'report.created';
  if (
    report.status === 'pending' &&
    (isNew || event === 'report.restored' || fields.includes('status'))
  ) {
    await notifyStaff(ctx, { kind: 'report-needs-review', report });
  } else if (isNew && !isStaff(ctx.viewer)) {
    await notifyStaff(ctx, { kind: 'report-posted', report });
  }
}
