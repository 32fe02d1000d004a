import { type NewReport, phoneSchema } from '@reunion/contracts';
import { Problem, type UploadedFile } from '@reunion/contracts/server';
import type { Report } from '../../model/report.entity.ts';
import { type TenantScope, VISITOR } from '../../platform/context.ts';
import { type Counter, takeAll } from '../../platform/rate-limits.ts';
import { createReport } from '../posting/create-report.ts';

const HOUR_S = 60 * 60;
const DAY_S = 24 * HOUR_S;

// A contact hears when a number on its report is in the portal, so its limits also bound guessing.
// As for accounts, one network cannot use up all that a contact may post.
const FROM_NETWORK = { name: 'guest-reports-network', max: 100, seconds: HOUR_S };
const FROM_BOTH = { name: 'guest-reports-both', max: 10, seconds: DAY_S };
const FROM_CONTACT = { name: 'guest-reports-contact', max: 20, seconds: DAY_S };

function countersOf(scope: TenantScope, network: string, { contact = {} }: NewReport): Counter[] {
  const { platform, tenant } = scope;
  const numbers = [contact.phone, contact.otherPhone].map(
    (typed) => phoneSchema(tenant.settings.country).safeParse(typed).data,
  );
  return [...new Set([...numbers, contact.email])]
    .flatMap((one) => one || [])
    .flatMap((one) => [
      platform.rateLimits.counter(tenant.id, FROM_BOTH, `${one} ${network}`),
      platform.rateLimits.counter(tenant.id, FROM_CONTACT, one),
    ]);
}

interface Sent {
  /** Where it comes from, for the limits. */
  network: string;
  files?: UploadedFile[];
  idempotencyKey?: string;
  /** From a phone without a browser. */
  offline?: boolean;
}

/** Whoever is signed in on that phone has no part in it. */
export async function postAsGuest(
  scope: TenantScope,
  input: NewReport,
  { network, files, idempotencyKey, offline }: Sent,
): Promise<Report> {
  if (scope.tenant.settings.private) throw new Problem('by_invitation');
  await scope.platform.rateLimits.counter(scope.tenant.id, FROM_NETWORK, network).take();
  const counters = countersOf(scope, network, input);
  await takeAll(counters);

  const guest = { ...scope, viewer: VISITOR, reads: undefined };
  return createReport(guest, input, files, idempotencyKey, { offline }).catch(
    async (error: unknown) => {
      // A mistake in the form costs no report.
      for (const counter of counters) await counter.giveBack();
      throw error;
    },
  );
}
