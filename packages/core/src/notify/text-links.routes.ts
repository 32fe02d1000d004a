import { textLinkEndpoints, type TextLinkView } from '@reunion/contracts';
import { implement, Problem, type Route } from '@reunion/contracts/server';
import { isOutsider } from '../model/private-portal.ts';
import { PublicAlert } from '../model/public-alert.entity.ts';
import { renewalPathOf } from '../model/report-tokens.ts';
import { canSee } from '../model/report-visibility.ts';
import { type TenantContext, transaction, VISITOR } from '../platform/context.ts';
import type { RequestScope } from '../platform/http/client.ts';
import { hashToken } from '../platform/tokens.ts';
import { TextMessage } from '../texting/text-message.entity.ts';
import { maskNumber } from '../texting/text-reach.ts';
import { hasStoppedTexts, stopTexts } from './muted-alerts.ts';
import { readerOf } from './news-text.ts';
import { isAboutExpiry, pathOf, TOPICS } from './notification-kinds.ts';
import { pickUpOfNews } from './pick-up-news.ts';

async function findByKey({ em }: TenantContext, key: string): Promise<TextMessage> {
  const populate = ['report.category', 'other.category', 'conversation'] as const;
  const text = await em.findOne(TextMessage, { linkHash: hashToken(key) }, { populate });
  if (!text) throw new Problem('link_invalid');
  return text;
}

/** A text may be read by anyone who picks up the phone, so its link opens nothing that is hidden. */
async function destinationOf(
  ctx: TenantContext,
  text: TextMessage,
): Promise<Pick<TextLinkView, 'path' | 'needsSignIn'>> {
  const { kind, report, other, conversation } = text;
  const reader = await readerOf(ctx, text);
  if (!kind || !report || report.deletedAt || !reader) return { path: null, needsSignIn: false };

  if (isAboutExpiry(kind)) return { path: renewalPathOf(ctx, report), needsSignIn: false };
  if (TOPICS[kind] === 'public-alerts')
    return { path: pathOf({ kind, report, conversation }), needsSignIn: false };
  const isPublic = other && canSee(VISITOR, other) && !isOutsider({ ...ctx, viewer: VISITOR });
  if (isPublic && other.category.subject !== 'person')
    return { path: `/reports/${other.id}`, needsSignIn: false };

  const opensToThem = reader === 'account' || report.guest?.joins === true;
  return {
    path: opensToThem ? pathOf({ kind, report, conversation }) : null,
    needsSignIn: opensToThem,
  };
}

async function alertOf(
  { em }: TenantContext,
  { kind, report }: TextMessage,
): Promise<TextLinkView['publicAlert']> {
  if (!kind || TOPICS[kind] !== 'public-alerts') return null;
  return report && (await em.count(PublicAlert, { report })) > 0 ? 'standing' : 'ended';
}

async function presentLink(ctx: TenantContext, text: TextMessage): Promise<TextLinkView> {
  return {
    reference: text.report?.reference ?? text.reference,
    ...(await destinationOf(ctx, text)),
    pickUp:
      !text.report?.deletedAt && (await readerOf(ctx, text)) ? await pickUpOfNews(ctx, text) : null,
    publicAlert: await alertOf(ctx, text),
    to: maskNumber(text.phone),
    stopped: await hasStoppedTexts(ctx, text.phone),
  };
}

export const textLinkRoutes: Route<RequestScope>[] = implement(textLinkEndpoints, {
  'POST /text-links/open': (scope, { body }) =>
    transaction(scope, async (ctx) => presentLink(ctx, await findByKey(ctx, body.key))),

  'POST /text-links/stop': (scope, { body }) =>
    transaction(scope, async (ctx) => {
      const text = await findByKey(ctx, body.key);
      await stopTexts(ctx, text.phone, body.stopped);
      return presentLink(ctx, text);
    }),
});
