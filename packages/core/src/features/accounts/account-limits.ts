import type { RequestScope } from '../../platform/http/client.ts';
import type { Counter } from '../../platform/rate-limits.ts';

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

// A mobile carrier puts thousands of people behind one address. So the tight limits are on the
// account, those on an address are wide, and a sign-in that succeeds counts against nothing.
const LIMITS = {
  failedSignInsFromNetwork: { by: 'both', max: 10, seconds: 15 * MINUTE },
  // More than one address can use up, so a single stranger cannot lock the owner out.
  failedSignIns: { by: 'account', max: 60, seconds: HOUR },
  failedSignInsOfNetwork: { by: 'network', max: 600, seconds: 15 * MINUTE },
  codes: { by: 'account', max: 10, seconds: DAY },
  codesOfNetwork: { by: 'network', max: 300, seconds: HOUR },
  wrongCodes: { by: 'account', max: 20, seconds: DAY },
} as const;

export function accountCounter(
  { platform, tenant, client }: RequestScope,
  name: keyof typeof LIMITS,
  email: string,
): Counter {
  const { by, max, seconds } = LIMITS[name];
  const subject = { account: email, network: client.network, both: `${email} ${client.network}` };
  return platform.rateLimits.counter(tenant.id, { name, max, seconds }, subject[by]);
}
