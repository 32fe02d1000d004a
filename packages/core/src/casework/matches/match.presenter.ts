import type { Language, Likeness, MatchView, PairView } from '@reunion/contracts';
import { otherSideOf } from '../../model/find-case.ts';
import type { Match } from '../../model/match.entity.ts';
import { pickUpOfLoss } from '../../model/pick-up.ts';
import type { Report } from '../../model/report.entity.ts';
import { isStaff } from '../../model/report.policy.ts';
import { mentionOf, presentIfVisible, presentReport } from '../../model/report.presenter.ts';
import type { TenantContext, TenantScope } from '../../platform/context.ts';
import { describeAssessment } from '../matching/assessment.ts';
import { canReject } from './decide-match.ts';

// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
const CONFIRMED: Record<Language, string> = {
  en: 'A person has checked and confirmed this match',
  fr: 'Une personne a vérifié et confirmé cette correspondance',
  rw: 'Umuntu yasuzumye kandi yemeza iri huza',
};

function likenessOf({ viewer }: TenantScope, match: Match, language: Language): Likeness {
  const assessment = isStaff(viewer) ? match.assessment : match.sharedAssessment;
  const likeness = assessment && describeAssessment(assessment, language);
  if (likeness && match.state !== 'confirmed') return likeness;

  const { reasons = [], doubts = [] } = (isStaff(viewer) && likeness) || {};
  return { score: 1, band: 'strong', reasons: [CONFIRMED[language], ...reasons], doubts };
}

/** As seen from `own`, which the viewer may edit. */
export async function presentMatch(
  scope: TenantContext,
  match: Match,
  own: Report,
  language: Language,
): Promise<MatchView> {
  const other = otherSideOf(match, own);
  return {
    id: match.id,
    state: match.state,
    ...likenessOf(scope, match, language),
    own: mentionOf(scope, own),
    reportId: other.id,
    report: presentIfVisible(scope, other),
    canReject: canReject(scope.viewer, match),
    pickUp: match.state === 'confirmed' ? await pickUpOfLoss(scope, own) : null,
  };
}

export function presentPair(scope: TenantScope, match: Match, language: Language): PairView {
  return {
    id: match.id,
    state: match.state,
    ...likenessOf(scope, match, language),
    lost: presentReport(scope, match.lost),
    found: presentReport(scope, match.found),
  };
}
