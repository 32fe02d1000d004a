import { type AlertTopic, fillMessage, type Language, type PickUp } from '@reunion/contracts';
import { accessKeyOf, pickUpCodeOf } from '../model/conversation-keys.ts';
import { isOutsider } from '../model/private-portal.ts';
import { contactTokenOf, renewalPathOf } from '../model/report-tokens.ts';
import { canSee } from '../model/report-visibility.ts';
import { mentionOf } from '../model/report.presenter.ts';
import { originOf } from '../platform/config/addresses.ts';
import type { TenantScope } from '../platform/context.ts';
import { composeMail, type MailBlock } from '../platform/mail/compose-mail.ts';
import type { Mail } from '../platform/mail/mailer.ts';
import { unsubscribeToken } from './muted-alerts.ts';
import { holdsCode, isAboutExpiry, pathOf } from './notification-kinds.ts';
import { describePickUp } from './pick-up-news.ts';
import { NEWS_TEXTS, type NewsTexts } from './texts/news-texts.ts';
import type { UnsentMail } from './unsent-mail.entity.ts';
import { ONE_CLICK_PATH, unsubscribePagePath } from './unsubscribe-page.ts';

/** Nobody has checked such an address, so its mail holds nothing that anyone typed. */
export function isUnchecked({ kind, reader }: UnsentMail): boolean {
  return reader === 'sender' || kind === 'confirm-contact';
}

function nameOfReport(scope: TenantScope, unsent: UnsentMail): string {
  const { reader, report } = unsent;
  if (!report) return unsent.reference;

  const named = !isUnchecked(unsent) && (reader === 'contact' || canSee(scope.viewer, report));
  const title = named ? mentionOf(scope, report).title : '';
  return title ? `${title} (${report.reference})` : report.reference;
}

/** A reader without an account gets a link that needs none, or no link at all. */
function linkOf(scope: TenantScope, unsent: UnsentMail): string | undefined {
  const { kind, reader, report, other, conversation } = unsent;
  if (report && isAboutExpiry(kind)) return renewalPathOf(scope, report);
  if (!report || reader === 'account' || reader === 'staff') return pathOf(unsent);
  if (kind === 'confirm-contact') return `/contact/confirm#${contactTokenOf(scope, report)}`;
  if (conversation) {
    const holder = reader === 'sender' ? 'sender' : 'reporter';
    return `${pathOf(unsent)}#${accessKeyOf(scope, conversation, holder)}`;
  }
  const shown = other ?? report;
  return canSee(scope.viewer, shown) && !isOutsider(scope) ? `/reports/${shown.id}` : undefined;
}

function bodyOf(
  scope: TenantScope,
  unsent: UnsentMail,
  texts: NewsTexts,
  pickUp: PickUp | null,
): MailBlock[] {
  const { kind, reader, report, conversation, message } = unsent;
  const path = linkOf(scope, unsent);
  const label = kind === 'confirm-contact' ? texts.confirm : texts.open;
  const link = path ? [{ label: isAboutExpiry(kind) ? texts.renew : label, path }] : [];
  if (reader === 'staff') return link;

  const comesWithoutCode = pickUp?.state === 'ready' && !conversation;
  const advice = comesWithoutCode ? texts.pickUp.bring : texts.advice[kind];
  const hasCode = holdsCode(kind) && conversation?.state === 'approved';
  const { phone, email } = scope.tenant.settings.contact;
  const desk = [phone, email].filter(Boolean).join(', ');
  return [
    ...(advice ? [{ text: advice }] : []),
    ...(kind === 'report-hidden' && report?.hiddenReason ? [{ quote: report.hiddenReason }] : []),
    ...(hasCode ? [{ code: pickUpCodeOf(scope, conversation) }] : []),
    ...(pickUp ? describePickUp(texts, pickUp).map((text) => ({ text })) : []),
    ...(message && !isUnchecked(unsent) ? [{ quote: message.text }] : []),
    ...link,
    ...(desk ? [{ text: fillMessage(texts.reachStaff, { desk }) }] : []),
    ...(conversation || kind.startsWith('match') ? [{ warning: texts.neverPay }] : []),
  ];
}

/** `scope.viewer` is the reader. */
export function composeNews(
  scope: TenantScope,
  unsent: UnsentMail,
  { topic, language, pickUp }: { topic: AlertTopic; language: Language; pickUp: PickUp | null },
): Mail {
  const texts = NEWS_TEXTS[language];
  const subject = fillMessage(texts.headlines[unsent.kind], {
    report: nameOfReport({ ...scope, language }, unsent),
  });
  const token = unsubscribeToken(scope, unsent.email, topic);
  const origin = originOf(scope.platform.config, scope.tenant);

  const blocks = [
    { heading: subject },
    ...bodyOf(scope, unsent, texts, pickUp),
    { label: texts.unsubscribe, path: unsubscribePagePath(token) },
  ];
  const mail = composeMail(scope, { to: unsent.email, language, subject, blocks });
  // A quoted message is its writer's.
  const about = [unsent.report?.id, unsent.other?.id, unsent.conversation?.senderId];
  return {
    ...mail,
    tags: [...(mail.tags ?? []), ...about.flatMap((id) => id ?? [])],
    identity: { id: unsent.id, date: unsent.createdAt },
    unsubscribeUrl: `${origin}${ONE_CLICK_PATH}?token=${token}`,
  };
}
