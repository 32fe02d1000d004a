import { LockMode } from '@mikro-orm/postgresql';
import { Problem } from '@reunion/contracts/server';
import { sameSecret } from '@reunion/plugin-sdk/server';
import { validate as isId } from 'uuid';
import { User } from '../../model/account.entities.ts';
import { audit } from '../../model/audit.ts';
import { lockCases } from '../../model/locks.ts';
import { react } from '../../model/reactions.ts';
import { contactTokenOf } from '../../model/report-tokens.ts';
import { Report } from '../../model/report.entity.ts';
import { isStaff } from '../../model/report.policy.ts';
import { findViewer } from '../../model/users.ts';
import { queueMail, subjectsOf } from '../../notify/channels.ts';
import type { TenantContext } from '../../platform/context.ts';

/**
 * Call it when a report gets a new contact address. Anyone can type anyone's, so unless it is their
 * own, or staff entered it, its owner is asked first.
 */
export async function welcomeContact(ctx: TenantContext, report: Report): Promise<void> {
  const email = report.contact?.email;
  report.contactConfirmed = Boolean(email) && isStaff(ctx.viewer);
  if (!email || report.contactConfirmed) return;

  const account = ctx.viewer.userId ? await findViewer(ctx) : undefined;
  const language = account?.language ?? report.guest?.language ?? ctx.tenant.settings.language;
  if (email === account?.email) report.contactConfirmed = true;
  else {
    const news = { kind: 'confirm-contact', report } as const;
    queueMail(ctx, 'contact', { email, language }, { ...news, ...subjectsOf(news) });
  }
}

export async function confirmContact(ctx: TenantContext, token: string): Promise<Report> {
  const [id = ''] = token.split('.');
  await lockCases(ctx);
  const lockMode = LockMode.PESSIMISTIC_WRITE;
  const report = isId(id)
    ? await ctx.em.findOne(Report, { id, deletedAt: null }, { lockMode })
    : null;
  if (!report || !sameSecret(token, contactTokenOf(ctx, report))) throw new Problem('link_invalid');

  if (report.contactConfirmed) return report;

  audit(ctx, 'contact.confirmed', id);
  report.contactConfirmed = true;
  report.version++;

  const user =
    report.guest?.joins && (await ctx.em.findOne(User, { email: report.contact?.email ?? '' }));
  if (user) await react(ctx, 'contactProved', { user, contact: 'email' });
  return report;
}
