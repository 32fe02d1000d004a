import type { PartnerMatchView, ReportView } from '@reunion/contracts';
import { ErrorNotice, Notice, PagedList } from '@reunion/ui';
import { useInfiniteQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Fold } from '../casework/fold.tsx';
import { isActive } from '../casework/is-active.ts';
import { itemsOf } from '../casework/queries.ts';
import { VerdictLine } from '../casework/verdict-line.tsx';
import type { Verdict } from '../decisions/decision.ts';
import { OutdatedNotice } from '../decisions/outdated-notice.tsx';
import { MatchActions } from './match-actions.tsx';
import { MatchDetails } from './match-details.tsx';
import { partnerMatchesQuery } from './queries.ts';

/** Once one is confirmed, the others are moot. */
function leadingAmong(matches: PartnerMatchView[]): PartnerMatchView[] {
  const confirmed = matches.filter(({ state }) => state === 'confirmed');
  if (confirmed.length > 0) return confirmed;
  return matches.filter(
    ({ state, band, referrals }) =>
      state === 'suggested' && (band !== 'weak' || referrals.length > 0),
  );
}

export function CasePartners({ report }: { report: ReportView }): ReactNode {
  // All texts are fetched here, so that none suspends the panel when the matches arrive.
  const { t } = useTranslation(['partners', 'decisions', 'matches', 'standing']);
  const query = useInfiniteQuery(partnerMatchesQuery(report.id));
  // What the last decision came to, or the report as it was if that came too late.
  const [last, setLast] = useState<{ verdict?: Verdict; missed?: ReportView }>();
  const matches = itemsOf(query.data);
  const leading = leadingAmong(matches);
  const others = matches.filter((match) => !leading.includes(match));

  if (query.error && !query.data) {
    return (
      <div className="p-3">
        <ErrorNotice title={t('case.loadFailed')} error={query.error} />
      </div>
    );
  }
  if (matches.length === 0 && !last) return null;

  const list = (shown: PartnerMatchView[]): ReactNode => (
    <ul className="space-y-6 empty:hidden">
      {shown.map((match) => (
        <li key={match.id} className="space-y-3">
          <MatchDetails match={match} />
          {isActive(match.report) && (
            <MatchActions
              match={match}
              onDecided={(verdict) => setLast({ verdict })}
              onOutdated={() => setLast({ missed: match.report })}
            />
          )}
        </li>
      ))}
    </ul>
  );

  return (
    <Fold title={t('case.title')} badge={leading.length} due={leading.length > 0 || !!last}>
      <VerdictLine verdict={last?.verdict ?? null} onUndone={(verdict) => setLast({ verdict })} />
      {last?.missed && (
        <OutdatedNotice
          seen={[last.missed]}
          otherwise={<Notice tone="warning">{t('case.overtaken')}</Notice>}
        />
      )}
      <PagedList query={query} moreLabel={t('more')}>
        {() => (
          <>
            {list(leading)}
            {others.length > 0 && (
              <div className="rounded-xl border border-line">
                <Fold title={t('case.others')} badge={others.length}>
                  {list(others)}
                </Fold>
              </div>
            )}
          </>
        )}
      </PagedList>
    </Fold>
  );
}
