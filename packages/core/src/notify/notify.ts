import type { NewsChannel } from '@reunion/contracts';
import { isLongUnused } from '../identity/accounts/account-of-number.ts';
import { User } from '../model/account.entities.ts';
import type { Told } from '../model/consequences.ts';
import { Conversation } from '../model/conversation.entity.ts';
import type { Report } from '../model/report.entity.ts';
import { isOrphaned } from '../model/report.policy.ts';
import { findAccountBehind, fullNameOf } from '../model/users.ts';
import { personOf, type TenantContext } from '../platform/context.ts';
import { isMobile } from '../texting/text-reach.ts';
import { dropCallTo, outdateTexts, queueCall } from './call-queue.ts';
import { addNotification, type News, queueMail, subjectsOf } from './channels.ts';
import { addressOf, isMuted } from './muted-alerts.ts';
import { isLeftUnsaid } from './news-text.ts';
import { ALERTS, holdsCode, isAboutExpiry, MATTERS, NUDGES, TOPICS } from './notification-kinds.ts';
import { mailStaff } from './notify-staff.ts';
import { type Handset, handsetOfAccount, textNews } from './text-news.ts';
import { UnsentMail } from './unsent-mail.entity.ts';

/** Every way to someone that the portal has. */
interface Ways {
  account: User | null;
  /** An address that is not the account's. */
  address?: (Pick<UnsentMail, 'email' | 'language'> & { reader: 'contact' | 'sender' }) | null;
  handset?: Handset;
}

/** Whoever a piece of news is for. */
interface Person extends Ways, Pick<Told, 'role' | 'name'> {
  /** Whether staff know enough of them to try a call. */
  known: boolean;
}

async function send(
  ctx: TenantContext,
  { account, address, handset }: Ways,
  news: News,
): Promise<NewsChannel[]> {
  const topic = TOPICS[news.kind];
  const subjects = subjectsOf(news);
  const channels = new Set<NewsChannel>();

  // Nobody is told of what they did themselves.
  const reader = account?.id === personOf(ctx) ? null : account;
  if (reader) {
    addNotification(ctx, reader.id, news.kind, subjects);
    if (!reader.disabledAt && !(await isMuted(ctx, addressOf(reader, 'app'), 'app', topic)))
      channels.add('app');
  }

  const own = reader?.email && !reader.disabledAt && { ...reader, email: reader.email };
  const mailboxes = [
    ...(own ? [{ ...own, reader: 'account' as const }] : []),
    ...(address ? [address] : []),
  ];
  for (const mailbox of mailboxes) {
    if (await isMuted(ctx, mailbox.email, 'mail', topic)) continue;
    queueMail(ctx, mailbox.reader, mailbox, { ...news, ...subjects });
    channels.add('mail');
  }

  const wantsText = handset && (!account || (reader && (await takesText(ctx, reader, news))));
  const byText = wantsText && (await textNews(ctx, handset, news, channels.has('mail')));
  return byText ? [...channels, byText] : [...channels];
}

async function takesText(ctx: TenantContext, account: User, { kind }: News): Promise<boolean> {
  // Whoever has the code can collect, and the number may be someone else's by now.
  if (account.disabledAt || (holdsCode(kind) && isLongUnused(account))) return false;
  return !(await isMuted(ctx, addressOf(account, 'text'), 'text', TOPICS[kind]));
}

/** Someone with only a number may never open the app. And a text may only ask them to get in touch. */
function isReached({ account }: Person, news: News, channels: NewsChannel[]): boolean {
  const inApp = channels.includes('app') && Boolean(account?.email);
  const byText = channels.includes('text') && !isLeftUnsaid(news);
  return inApp || byText || channels.includes('mail') || channels.includes('call');
}

/** Picks the channels. News that matters and has none becomes a call for staff to make. */
async function tell(ctx: TenantContext, person: Person, news: News): Promise<void> {
  const { kind, report, conversation, matters = MATTERS.has(kind) } = news;
  const { role, name, account, known } = person;
  const claimant = role === 'claimant' ? account : null;
  if (matters) {
    await dropCallTo(ctx, report, claimant);
    // After an outage texts leave in any order, so the older one must not leave at all.
    await outdateTexts(ctx, { report, senderId: claimant?.id ?? null, kind: { $nin: NUDGES } });
  }
  const channels = await send(ctx, person, { ...news, matters });
  const didIt = account !== null && account.id === personOf(ctx);

  if (matters && known && !didIt && !isReached(person, news, channels)) {
    await queueCall(ctx, kind, subjectsOf(news), claimant);
    channels.push('call');
  }

  if (!didIt) ctx.consequences?.told.push({ role, name, kind, channels, report, conversation });
}

export async function notifyUser(ctx: TenantContext, account: User, news: News): Promise<void> {
  const handset = ALERTS.includes(news.kind) ? handsetOfAccount(account) : undefined;
  await send(ctx, { account, handset }, news);
}

/** A number that another system's record came with was never given to this portal. */
async function isFromElsewhere({ em }: TenantContext, { id, importId }: Report): Promise<boolean> {
  if (!importId) return false;
  return (await em.execute('select from source_records where report_id = ?', [id])).length > 0;
}

/** A text holds nothing that anyone typed, so it may go to a number that nobody has confirmed. */
async function handsetOf(
  ctx: TenantContext,
  report: Report,
  account: User | null,
): Promise<Handset | undefined> {
  const { contact, guest } = report;
  if (isOrphaned(report)) return undefined;
  const language = account?.language ?? guest?.language ?? ctx.tenant.settings.language;
  // One text is paid for, so it goes to the first number that is a mobile's.
  const phone = [account?.phone, contact?.phone, contact?.otherPhone].find(
    (number) => number && isMobile(number),
  );
  return phone && !(await isFromElsewhere(ctx, report))
    ? { phone, language, senderId: null }
    : undefined;
}

/** Tells the account that posted the report, unless a clerk did, and its contact. */
export async function notifyReporter(ctx: TenantContext, news: News): Promise<void> {
  const { report } = news;
  const { direction, contact, contactConfirmed, importId } = report;
  // All the reports of an import come of age on one day.
  if (importId && isAboutExpiry(news.kind)) return;

  const account = await findAccountBehind(ctx, report);
  const known =
    account !== null ||
    Boolean(contact?.name || contact?.phone || contact?.otherPhone || contact?.email);
  // Where staff found it themselves, there is no finder who goes untold.
  if (!known && direction === 'found') return;

  const language = account?.language ?? report.guest?.language ?? ctx.tenant.settings.language;
  const address =
    contact && contactConfirmed && contact.email !== account?.email
      ? { reader: 'contact' as const, email: contact.email, language }
      : null;
  const name = contact?.name || (account ? fullNameOf(account) : '');
  const handset = await handsetOf(ctx, report, account);
  const role = direction === 'lost' ? 'owner' : 'finder';
  await tell(ctx, { role, name, account, address, handset, known }, news);
}

/** For an owner who has only a number, and so cannot read a tip: staff have it, and will tell them. */
export async function textOfTip(ctx: TenantContext, report: Report): Promise<void> {
  const handset = await handsetOf(ctx, report, null);
  await send(ctx, { account: null, handset }, { kind: 'tip-received', report });
}

/** Tells whoever began the conversation, if they left a way to. */
export async function notifySender(
  ctx: TenantContext,
  news: News & { conversation: Conversation },
): Promise<void> {
  const { senderId, sender, kind } = news.conversation;
  const account = senderId ? await ctx.em.findOne(User, senderId) : null;
  const handset = account ? handsetOfAccount(account) : undefined;
  if (kind === 'claim') {
    const claimant = { name: sender.name, account, handset, known: account !== null };
    await tell(ctx, { role: 'claimant', ...claimant }, news);
  } else {
    const address = !account && sender.email ? { ...sender, reader: 'sender' as const } : null;
    await send(ctx, { account, address, handset }, news);
  }
}

/** By mail and by text, since they may be far from the desk. */
export async function pageStaff(ctx: TenantContext, user: User, report: Report): Promise<void> {
  const news = { kind: 'case-urgent', report } as const;
  await mailStaff(ctx, user, news.kind, subjectsOf(news));
  const handset = handsetOfAccount(user);
  if (handset && user.id !== personOf(ctx)) await textNews(ctx, handset, news, true);
}
