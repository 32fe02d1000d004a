import {
  type NotificationKind,
  type Outcome,
  type ReportAction,
  reportActionSchema,
  type ReportStatus,
  type Viewer,
} from '@reunion/contracts';
import { isSystem } from '../platform/context.ts';
import type { ShownReport } from './report.entity.ts';
import { canAlter, isKept, isReporter, isStaff } from './report.policy.ts';

/** A report's status, with being merged or deleted counted as one too. */
export type Stage = ReportStatus | 'merged' | 'deleted' | 'erased';

/** Those that a person chooses, and those that only follow from something else. */
export type Action = ReportAction | 'review' | 'expire' | 'unlist' | 'follow';

/**
 * A `reporter` is in charge of the report. A `former-reporter` has seen staff close it or take it
 * over. The `system` is the clock, an import, or a change to another report of the case.
 */
export type Actor = 'reporter' | 'former-reporter' | 'staff' | 'admin' | 'system';

export interface Transition {
  from: Stage[];
  /** `open` is `pending` while staff have not seen what the report says. */
  to: Stage | 'as-before' | 'as-its-case';
  who: Actor[];
  /** By their names in `reports/lifecycle/guards.ts`. */
  guards?: ('children' | 'custody' | 'deaths' | 'inView' | 'onShelf')[];
  /** Its claims and its confirmed match end, their people are told, and its duplicates follow. */
  endsCase?: true;
  /** What its reporter hears, unless they did it. */
  news?: NotificationKind;
}

/** Only staff give these, and only to a person. */
export const OUTCOMES_OF_PEOPLE: Outcome[] = ['deceased', 'transferred'];

const ACTIVE: Stage[] = ['pending', 'open'];
const CLOSED: Stage[] = ['resolved', 'hidden', 'expired'];
const ANY: Stage[] = [...ACTIVE, ...CLOSED];

// prettier-ignore
export const LIFECYCLE: Record<Action, Transition> = {
  publish: { from: ['pending'],                   to: 'open',        who: ['staff'],                                        guards: ['deaths'],                                        news: 'report-published' },
  review:  { from: ['open'],                      to: 'pending',     who: ['system'] },
  hide:    { from: ANY,                           to: 'hidden',      who: ['reporter', 'staff', 'system'],                  guards: ['deaths'],                        endsCase: true, news: 'report-hidden' },
  resolve: { from: ANY,                           to: 'resolved',    who: ['reporter', 'staff', 'system'],                  guards: ['deaths', 'children', 'custody'], endsCase: true, news: 'report-resolved' },
  unlist:  { from: ['resolved'],                  to: 'resolved',    who: ['staff'],                                                                                                   news: 'report-hidden' },
  expire:  { from: ANY,                           to: 'expired',     who: ['staff', 'system'],                              guards: ['deaths'],                        endsCase: true, news: 'report-expired' },
  reopen:  { from: CLOSED,                        to: 'open',        who: ['reporter', 'staff', 'system'],                  guards: ['deaths'],                                        news: 'report-reopened' },
  renew:   { from: ['expired'],                   to: 'open',        who: ['reporter', 'former-reporter', 'staff'],                                                                    news: 'report-reopened' },
  merge:   { from: ACTIVE,                        to: 'merged',      who: ['staff'],                                        guards: ['deaths', 'inView', 'onShelf'],                   news: 'report-merged' },
  follow:  { from: ['merged'],                    to: 'as-its-case', who: ['system'] },
  unmerge: { from: ['merged'],                    to: 'as-before',   who: ['staff', 'system'],                              guards: ['deaths'],                                        news: 'report-unmerged' },
  delete:  { from: [...ANY, 'merged'],            to: 'deleted',     who: ['reporter', 'former-reporter', 'staff', 'system'], guards: ['deaths'],                        endsCase: true, news: 'report-deleted' },
  restore: { from: ['deleted'],                   to: 'as-before',   who: ['reporter', 'former-reporter', 'staff'] },
  erase:   { from: [...ANY, 'merged', 'deleted'], to: 'erased',      who: ['admin', 'system'],                                                                         endsCase: true },
};

export function stageOf({ deletedAt, mergedIntoId, status }: ShownReport): Stage {
  if (deletedAt) return 'deleted';
  return mergedIntoId ? 'merged' : status;
}

/** Undefined for someone who has no part in the report. */
export function actorOf(viewer: Viewer, report: ShownReport): Actor | undefined {
  if (isSystem(viewer)) return 'system';
  if (isStaff(viewer)) return viewer.role === 'admin' ? 'admin' : 'staff';
  if (!isReporter(viewer, report)) return undefined;
  return canAlter(viewer, report) && !report.closedByStaff ? 'reporter' : 'former-reporter';
}

export function mayTake(actor: Actor | undefined, action: Action, report: ShownReport): boolean {
  const { who } = LIFECYCLE[action];
  if (actor === 'former-reporter') {
    // They can undo no decision of staff, and take away nothing that staff have in their care.
    if (action === 'renew' && report.closedByStaff) return false;
    if (action === 'delete' && (report.takenOver || isKept(report))) return false;
  }
  return who.some((one) => one === actor || (one === 'staff' && actor === 'admin'));
}

/** What the viewer can do with the report, less what would change nothing. */
export function actionsOf(viewer: Viewer, report: ShownReport): ReportAction[] {
  // A job is shown what staff are.
  const actor = isSystem(viewer) ? 'staff' : actorOf(viewer, report);
  if (!actor) return [];

  const stage = stageOf(report);
  return reportActionSchema.options.filter((action) => {
    const { from, to } = LIFECYCLE[action];
    return from.includes(stage) && to !== stage && mayTake(actor, action, report);
  });
}
