import type { CodePurpose } from '@reunion/contracts';
import type { RequestScope } from '../../platform/http/client.ts';
import { type Counter, limitFailures } from '../../platform/rate-limits.ts';

const QUARTER = 15 * 60;
const HOUR = 60 * 60;
const DAY = 24 * HOUR;

// A mobile carrier puts thousands of people behind one address. So the limits on an address are
// wide, and the tight ones are on an account from one address. The account's own limit is more
// than one address can use up, so that a single stranger cannot lock its owner out.
const LIMITS = {
  failedSignIns: { both: [10, QUARTER], network: [600, QUARTER], account: [60, HOUR] },
  codes: { both: [8, DAY], network: [300, HOUR], account: [16, DAY] },
  textedCodes: { both: [5, DAY], network: [100, HOUR], account: [10, DAY] },
  wrongCodes: { both: [15, DAY], network: [600, HOUR], account: [30, DAY] },
  wrongTwoStepCodes: { both: [5, QUARTER], network: [600, HOUR], account: [30, DAY] },
} as const;

export type Caller = Pick<RequestScope, 'platform' | 'client'> & { tenant: { id: string } };
type LimitName = keyof typeof LIMITS;

export function accountCounters(
  { platform, tenant, client }: Caller,
  name: LimitName,
  account: string,
  purpose?: CodePurpose,
): Record<'both' | 'network' | 'account', Counter> {
  function counter(by: 'both' | 'network' | 'account', subject: string): Counter {
    const [max, seconds] = LIMITS[name][by];
    return platform.rateLimits.counter(tenant.id, { name: `${name}-${by}`, max, seconds }, subject);
  }
  return {
    both: counter('both', `${account} ${client.network}`),
    // A day of sign-ups at a camp must not keep anyone there from resetting a password.
    network: counter('network', `${purpose ?? ''} ${client.network}`),
    account: counter('account', account),
  };
}

export function limitGuesses<Result>(
  scope: Caller,
  name: LimitName,
  account: string,
  guess: () => Promise<Result>,
  purpose?: CodePurpose,
): Promise<Result> {
  const caller = `${scope.tenant.id} ${account} ${scope.client.network}`;
  const counters = accountCounters(scope, name, account, purpose);
  return limitFailures(caller, Object.values(counters), guess);
}
