import {
  fillMessage,
  languageFor,
  nationalFormOf,
  phoneSchema,
  type PickUp,
  publicPlaceDepth,
} from '@reunion/contracts';
import { segmentsOf } from '@reunion/plugin-sdk/server';
import { User } from '../model/account.entities.ts';
import { pickUpCodeOf } from '../model/conversation-keys.ts';
import { maskIdentifiers } from '../model/mask-identifiers.ts';
import { canSee } from '../model/report-visibility.ts';
import { Report } from '../model/report.entity.ts';
import { isActive, isOrphaned } from '../model/report.policy.ts';
import { mentionOf } from '../model/report.presenter.ts';
import { findAccountBehind } from '../model/users.ts';
import { originOf } from '../platform/config/addresses.ts';
import { type TenantContext, type TenantScope, VISITOR } from '../platform/context.ts';
import { fitText, namesOf, plain } from '../texting/fit-text.ts';
import type { TextMessage } from '../texting/text-message.entity.ts';
import { isMuted } from './muted-alerts.ts';
import { ALERTS, FAREWELLS, holdsCode, NUDGES, TOPICS } from './notification-kinds.ts';
import { NEWS_TEXTS, type NewsTexts } from './texts/news-texts.ts';

const KEY_LETTERS = 'abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ';
const KEY_LENGTH = 10;
const SEGMENTS_WITH_DETAILS = 2;

/** Short enough to type, and without digits, which a phone would take for a code. */
export function linkKeyOf({ platform }: TenantScope, { id }: TextMessage): string {
  const bytes = platform.sign('text-link', id).subarray(0, KEY_LENGTH);
  return Array.from(bytes, (byte) => KEY_LETTERS[byte % KEY_LETTERS.length]).join('');
}

/** Whether the number still belongs to the person that the text is for, and by what right. */
export async function readerOf(
  ctx: TenantContext,
  { phone, report, senderId }: TextMessage,
): Promise<'account' | 'contact' | undefined> {
  const account = await (senderId
    ? ctx.em.findOne(User, senderId)
    : findAccountBehind(ctx, report));
  if (account?.phone === phone) return account.disabledAt ? undefined : 'account';
  const contact = report && !isOrphaned(report) ? report.contact : null;
  return !senderId && [contact?.phone, contact?.otherPhone].includes(phone) ? 'contact' : undefined;
}

/** Either may have changed while it waited. */
export async function whyNotToSend(
  ctx: TenantContext,
  text: TextMessage,
): Promise<'outdated' | 'unreachable' | undefined> {
  const { kind, report, other, conversation, phone } = text;
  const isUntrue =
    !kind ||
    (report?.deletedAt && !FAREWELLS.includes(kind)) ||
    (kind === 'match-suggested' && !(other && isActive(other))) ||
    (kind === 'public-alert' && !(report && canSee(VISITOR, report))) ||
    (holdsCode(kind) && conversation?.state !== 'approved');
  if (isUntrue) return 'outdated';

  const isStopped = await isMuted(ctx, phone, 'text', TOPICS[kind]);
  return isStopped || !(await readerOf(ctx, text)) ? 'unreachable' : undefined;
}

/** No text says that a person was found, or was not. Whoever holds the phone may read it. */
export function isLeftUnsaid({ kind, report }: Pick<TextMessage, 'kind' | 'report'>): boolean {
  if (!kind || !(kind in NEWS_TEXTS.en.short)) return true;
  return report?.category.subject === 'person' && ![...NUDGES, ...ALERTS].includes(kind);
}

function deskNumberOf({ tenant }: TenantScope): string | undefined {
  const { country, contact } = tenant.settings;
  const phone = phoneSchema(country).safeParse(contact.phone).data;
  // A short code, such as 112, is in no numbering plan.
  if (!phone) return /^\d{3,6}$/.exec(contact.phone)?.[0];
  const national = nationalFormOf(phone).replaceAll(/\D/g, '');
  return phoneSchema(country).safeParse(national).data === phone ? national : phone;
}

/** A name in another script would lose its letters, and keep only its digits. */
function isLegible(typed: string): boolean {
  return typed !== '' && (typed.match(/\p{L}/gu) ?? []).every((letter) => plain(letter) !== '');
}

/** The ways to say it, fullest first. Nothing is cut short, since half an address misleads. */
function wordingsOf({ short }: NewsTexts, pickUp: PickUp, desk: string): string[] {
  if (pickUp.state === 'moving' || pickUp.state === 'missing')
    return [`${short[pickUp.state]} ${desk}`];
  if (pickUp.state === 'with-proxy')
    return isLegible(pickUp.receiverName) ? [`${fillMessage(short.proxy, pickUp)} ${desk}`] : [];
  if (pickUp.state === 'sent') {
    const parcel = fillMessage(short.parcel, pickUp);
    return isLegible(pickUp.trackingNumber) ? [`${parcel} ${desk}`, parcel] : [];
  }

  const { name, address, hours, phone } = pickUp.office;
  const call = phone ? fillMessage(short.desk, { phone }) : desk;
  const places = [[name, address, hours], [name, address], [name, hours], [name]]
    .map((parts) => parts.filter(isLegible).map(plain).join(', ').replace(/\.$/, ''))
    .filter(Boolean);
  return places.map((place) => `${fillMessage(short.collectAt, { place })} ${call}`);
}

/** Who is missing, as a visitor reads it. Staff chose to send that. */
function wordingsOfAlert(scope: TenantScope, report: Report, desk: string): string[] {
  const visiting = { ...scope, viewer: VISITOR };
  const { title } = mentionOf(visiting, report);
  const { place } = maskIdentifiers(report, 'public');
  const district = place.slice(0, publicPlaceDepth(scope.tenant.settings)).findLast(Boolean) ?? '';
  return [[title, district], [title]]
    .map((parts) => parts.filter(isLegible).map(plain).join(', '))
    .filter(Boolean)
    .map((who) => `${who}. ${desk}`);
}

/**
 * Only a public alert holds anything that was typed into a report. What does not fit one segment is
 * left out, except that where to collect, or who is missing, is worth a second.
 */
export function composeNewsText(
  scope: TenantScope,
  text: TextMessage,
  takesReplies: boolean,
  pickUp?: PickUp | null,
): string {
  const { kind, report, reference, conversation } = text;
  const texts = NEWS_TEXTS[languageFor(scope.tenant.settings, text.language)];
  const { short } = texts;
  const news = fillMessage((kind && !isLeftUnsaid(text) && short[kind]) || short.other, {
    report: report?.reference ?? reference,
    code: conversation ? pickUpCodeOf(scope, conversation) : '',
  });
  const link = `${originOf(scope.platform.config, scope.tenant)}/t#${linkKeyOf(scope, text)}`;
  const end = fillMessage(takesReplies ? short.linkAndReply : short.link, { link });
  const phone = deskNumberOf(scope);
  const desk = phone && kind !== 'case-urgent' ? fillMessage(short.desk, { phone }) : '';
  const [name, shortName] = namesOf(scope);

  const alerting = kind === 'public-alert' && report ? wordingsOfAlert(scope, report, desk) : [];
  const withDetails = (pickUp ? wordingsOf(texts, pickUp, desk) : alerting)
    .map((more) =>
      fitText([`${name}: `, `${shortName}: `, ''].map((from) => `${from}${news} ${more} ${end}`)),
    )
    .find((words) => segmentsOf(words) <= SEGMENTS_WITH_DETAILS);
  if (withDetails) return withDetails;

  // A number to call is of more use than a name on a phone that opens no links.
  return fitText([
    `${name}: ${news} ${desk} ${end}`,
    `${shortName}: ${news} ${desk} ${end}`,
    `${news} ${desk} ${end}`,
    `${shortName}: ${news} ${end}`,
    `${news} ${end}`,
  ]);
}

export function composeTestText(scope: TenantScope, { language }: TextMessage): string {
  return fitText(namesOf(scope).map((name) => `${name}: ${NEWS_TEXTS[language].short.test}`));
}
