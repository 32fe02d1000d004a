import type { ConsequencesView, Mention } from '@reunion/contracts';
import { presentSender } from '../casework/conversations/conversation.presenter.ts';
import type { Consequences, Told } from '../model/consequences.ts';
import { Conversation } from '../model/conversation.entity.ts';
import { isForStaff } from '../model/conversation.policy.ts';
import { isUntoldPair } from '../model/find-case.ts';
import { noteRead } from '../model/hidden-details.ts';
import { stageOf } from '../model/lifecycle.ts';
import { publishedTo } from '../model/report-visibility.ts';
import { Report } from '../model/report.entity.ts';
import { canEditReport, isReporter, isStaff } from '../model/report.policy.ts';
import { mentionOf, presentMention } from '../model/report.presenter.ts';
import { isClosedTo } from '../model/restriction.ts';
import type { TenantScope } from '../platform/context.ts';

/** A claim that staff hold back or answer does not exist for the finder. */
function knowsOf({ viewer }: TenantScope, claim: Conversation): boolean {
  return (
    isStaff(viewer) ||
    (isReporter(viewer, claim.report) && claim.reachedReporter && !isForStaff(claim))
  );
}

/** Also a report of their own that would be deleted. */
function mention(scope: TenantScope, report: Report): Mention | null {
  return canEditReport(scope.viewer, report)
    ? mentionOf(scope, report)
    : presentMention(scope, report);
}

function presentTold(scope: TenantScope, told: Told[]): ConsequencesView['told'] {
  if (isStaff(scope.viewer)) {
    for (const { report } of told) noteRead(scope, report, ['contact']);
    return told.map(({ role, name, kind, channels }) => ({ role, name, kind, channels }));
  }

  // Others learn that the other side will hear, but not who that is, how many they are, or by what way.
  const known = told.filter(
    ({ channels, conversation, role }) =>
      channels.length > 0 &&
      (role !== 'claimant' || (conversation && knowsOf(scope, conversation))),
  );
  const distinct = new Map(known.map(({ role, kind }) => [role + kind, { role, kind }]));
  return [...distinct.values()].map(({ role, kind }) => ({ role, kind, name: '', channels: null }));
}

export function presentConsequences(
  scope: TenantScope,
  { reports, claims, matches, told, walkIn }: Consequences,
): ConsequencesView {
  const { viewer } = scope;
  // Only staff know of other people's duplicates.
  const isSecret = (report: Report): boolean =>
    !canEditReport(viewer, report) &&
    (report.mergedIntoId !== null ||
      isClosedTo(viewer, report) ||
      reports.some((one) => one.report === report && one.wasMerged));
  const latest = new Map(
    reports
      .filter(({ report }) => !isSecret(report))
      .map((change) => [change.report, change.erased]),
  );
  return {
    reports: [...latest].flatMap(([report, erased]) => {
      const shown = mention(scope, report);
      const status = erased
        ? 'erased'
        : report.outcome && !report.deletedAt
          ? 'resolved'
          : stageOf(report);
      return shown
        ? [{ report: shown, status, outcome: report.outcome, audience: publishedTo(report) }]
        : [];
    }),
    claims: claims
      .filter(({ claim }) => knowsOf(scope, claim))
      .map(({ claim, hasPickUpCode }) => ({
        name: presentSender(claim, isStaff(scope.viewer) ? 'staff' : 'reporter').name,
        hasPickUpCode,
      })),
    matches: [...new Set(matches)]
      .filter((match) => (isStaff(viewer) ? !isClosedTo(viewer, match.lost) : !isUntoldPair(match)))
      .map(({ lost, found, state }) => ({
        lost: mention(scope, lost),
        found: mention(scope, found),
        state: state === 'confirmed' ? state : 'ended',
        claimant: state === 'confirmed' && walkIn ? walkIn.sender.name : null,
      })),
    told: presentTold(
      scope,
      told.filter(({ report }) => !isSecret(report)),
    ),
  };
}
