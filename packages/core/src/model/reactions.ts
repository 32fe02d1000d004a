import type { ReportEvent } from '@reunion/plugin-sdk/server';
import type { TenantContext } from '../platform/context.ts';
import { User } from './account.entities.ts';
import { Report } from './report.entity.ts';

export interface ReportChange {
  event: ReportEvent;
  report: Report;
  /** The names of what changed. Empty unless it was updated or resolved. */
  fields: string[];
}

interface Causes {
  reportChanged: ReportChange;
  /** Its case is as its people knew it, so it is no change to the report. */
  deathRecorded: Report;
  /** They are being matched, also by their faces if those have been read. `inBulk`: as after an import. */
  reportsMatched: { reportIds: string[]; inBulk: boolean };
  /** Demoted, disabled or about to be removed. */
  adminLeft: User;
  staffLeft: User;
  accountDisabled: User;
  accountRemoved: User;
  /** Its holder has just shown that this address or number of the account is theirs. */
  contactProved: { user: User; contact: 'email' | 'phone'; onlyFor?: Report };
  /** The account is losing its number, or getting this one in its place. */
  numberLeaving: { user: User; next: string };
  /** Its number was long unused, and whoever has it now has signed in. */
  numberReturned: User;
}

/** What later layers do when an earlier one changes something. `reactions.ts` at the top lists it all. */
export type Reactions = {
  [Name in keyof Causes]: ((ctx: TenantContext, cause: Causes[Name]) => Promise<void> | void)[];
};

declare module '../platform/context.ts' {
  interface Platform {
    reactions: Reactions;
  }
}

/** Runs them in order, in the caller's transaction, so a crash cannot keep a change without them. */
export async function react<Name extends keyof Causes>(
  ctx: TenantContext,
  name: Name,
  cause: Causes[Name],
): Promise<void> {
  for (const reaction of ctx.platform.reactions[name]) await reaction(ctx, cause);
}
