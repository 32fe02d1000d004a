import type { PairView } from '@reunion/contracts';
import { useReportWording } from '@reunion/ui';
import { useTableUrlState } from '@reunion/ui/table';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ReportSheet } from '../casework/report-sheet.tsx';
import { usePairChoices } from '../casework/use-pair-choices.ts';
import { useOfficeInView } from '../offices/office-filter.tsx';
import { Likeness } from '../reports/likeness.tsx';
import { EntryBody } from './entry-body.tsx';
import { MATCH_VIEWS, MatchViews } from './match-views.tsx';
import { pairsQuery } from './queries.ts';
import { type EntryProps, Queue } from './queue.tsx';

function Pair({ item: pair, ...handlers }: EntryProps<PairView>): ReactNode {
  return (
    <EntryBody choices={usePairChoices(pair)} {...handlers}>
      <div className="rounded-xl bg-paper p-3 lg:*:flex lg:*:flex-wrap lg:*:items-center lg:*:gap-x-4 lg:[&_ul]:contents">
        <Likeness likeness={pair} />
      </div>
      <ReportSheet reports={[pair.lost, pair.found]} />
    </EntryBody>
  );
}

export function MatchQueue(): ReactNode {
  const office = useOfficeInView();
  const { t } = useTranslation('matches');
  const { title, kind } = useReportWording();
  const state = useTableUrlState([]).chosen('state', MATCH_VIEWS) ?? 'suggested';

  return (
    <Queue
      key={state}
      name={state === 'suggested' ? 'matches' : state}
      source={pairsQuery(state, office)}
      summarise={({ lost, found, band }) => ({
        report: lost.photos.length > 0 ? lost : found,
        title: title(lost),
        detail: `${state === 'suggested' ? t(`band.${band}`) : kind(found)} · ${title(found)}`,
      })}
      reportsOf={({ lost, found }) => [lost, found]}
      Entry={Pair}
      views={<MatchViews shown={state} />}
    />
  );
}
