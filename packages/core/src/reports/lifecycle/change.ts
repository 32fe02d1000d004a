import { type Outcome, usualOutcome } from '@reunion/contracts';
import type { Problem } from '@reunion/contracts/server';
import type { Action, Actor } from '../../model/lifecycle.ts';
import { Report } from '../../model/report.entity.ts';
import type { TenantContext } from '../../platform/context.ts';

/** One step of the lifecycle, as it is asked for. */
export interface Change {
  action: Action;
  /** By default, what the viewer is to the report. */
  by?: Actor;
  /** For `resolve`. By default the one that it has, or the usual one. */
  outcome?: Outcome;
  /** For `resolve`: a handover has been recorded, with all the checks that it asks for. */
  handedOver?: boolean;
  /** For `resolve` as `deceased`: staff have told everyone who must hear it. */
  told?: boolean;
  /** For `hide` and `unlist`. */
  hiddenReason?: string;
  /** For `merge` and `follow`: the report that stays. */
  kept?: Report;
  /** For `unmerge` and `reopen`: staff must look at it before it is public again. */
  needsReview?: boolean;
  /** The fields that the same request has edited, to be recorded as one change with this. */
  edited?: string[];
}

/** Says why a change cannot be made, if it cannot. */
export type Guard = (
  ctx: TenantContext,
  report: Report,
  change: Change,
) => Promise<Problem | undefined>;

/** What a change to one report of a case brings about for another. */
export interface FollowUp {
  report: Report;
  change: Change;
}

export function outcomeOf(report: Report, { outcome }: Change): Outcome {
  return outcome ?? report.outcome ?? usualOutcome(report.category);
}
