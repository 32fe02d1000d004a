import { type Language, newReportSchema, phoneSchema, reportQuery } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import type { Caller } from '@reunion/plugin-sdk/server';
import { isOutsider } from '../../model/private-portal.ts';
import { renewalTokenOf } from '../../model/report-tokens.ts';
import { presentReport } from '../../model/report.presenter.ts';
import { mutedTopics, stopTexts } from '../../notify/muted-alerts.ts';
import { type TenantContext, transaction, VISITOR } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { parseInput } from '../../platform/http/parse-input.ts';
import { postAsGuest } from '../../reports/guests/post-as-guest.ts';
import { renewByToken } from '../../reports/lifecycle/renew-report.ts';
import { listReports } from '../../reports/search/list-reports.ts';
import { holdsNumber, lookUpAsOnePerson } from '../../reports/search/lookup-limit.ts';
import { canText } from '../../texting/text-reach.ts';
import { joinCallerAccount } from './caller-account.ts';
import { claimAsCaller, type Claiming } from './caller-claim.ts';
import { findCallerReports, listCallerClaims, listCallerReports } from './caller-records.ts';

const FOUND_DOCUMENTS = { subject: 'document', direction: 'found', status: 'open', limit: 100 };

/** No index finds a contact's number under row-level security, so each reads the portal's reports. */
const LISTINGS = { name: 'caller-listings', max: 60, seconds: 60 * 60 };

async function textsTo(ctx: TenantContext, phone: string): ReturnType<Caller['texts']> {
  if (!(await canText(ctx, phone))) return 'none';
  return (await mutedTopics(ctx, phone, 'text')).length > 0 ? 'muted' : 'all';
}

/** With the right that the link in a text of its expiry gives. */
async function renew(ctx: TenantContext, phone: string, reportId: string): Promise<void> {
  const report = (await findCallerReports(ctx, phone)).find(({ id }) => id === reportId);
  if (!report) throw new Problem('not_found');
  const token = renewalTokenOf(ctx, report);
  // It is read again under its lock.
  ctx.em.clear();
  await renewByToken(ctx, token);
}

export function createCaller(
  { platform, tenant, log, client }: RequestScope,
  claiming: Claiming,
  given: { phone: string; language: Language },
): Caller {
  const { language } = given;
  const phone = parseInput(phoneSchema(tenant.settings.country), given.phone, ['phone']);
  // All callers come from the gateway's one address. Whoever made the request has no part in it.
  const network = `phone ${phone}`;
  const visitor = { platform, tenant, log, language, viewer: VISITOR, sessionId: null };
  const scope = { ...visitor, client: { ...client, network, language } };
  if (isOutsider(scope)) throw new Problem('by_invitation');

  return {
    phone,
    canLookUp: holdsNumber,
    async findDocuments(q) {
      const query = parseInput(reportQuery, { ...FOUND_DOCUMENTS, q });
      const found = await lookUpAsOnePerson(scope, q, () =>
        listReports(scope, { ...query, near: false }),
      );
      return found.map((report) => presentReport(scope, report));
    },
    async post(report, idempotencyKey) {
      const sent = { network, idempotencyKey, offline: true };
      const input = parseInput(newReportSchema, { ...report, contact: { phone } });
      const { id, reference } = await postAsGuest(scope, input, sent);
      // The report stands without it, and joins when the number is next proved.
      await transaction(scope, (ctx) => joinCallerAccount(ctx, phone)).catch((error: unknown) =>
        log.warn({ error }, 'A caller’s report did not join their account'),
      );
      return { id, reference };
    },
    async reports() {
      await platform.rateLimits.counter(tenant.id, LISTINGS, network).take();
      return transaction(scope, (ctx) => listCallerReports(ctx, phone));
    },
    renew: (reportId) => transaction(scope, (ctx) => renew(ctx, phone, reportId)),
    claim: (reportId, claim) => claimAsCaller(scope, claiming, { ...claim, phone, reportId }),
    claims: () => transaction(scope, (ctx) => listCallerClaims(ctx, phone)),
    texts: () => transaction(scope, (ctx) => textsTo(ctx, phone)),
    stopTexts: (stopped) => transaction(scope, (ctx) => stopTexts(ctx, phone, stopped)),
  };
}
