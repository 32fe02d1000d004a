import type { MatchState, PairView } from '@reunion/contracts';
import { useReportWording } from '@reunion/ui';
import { useTableUrlState } from '@reunion/ui/table';
import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BandBadge } from '../casework/band-badge.tsx';
import { ReportSheet } from '../casework/report-sheet.tsx';
import { usePairChoices } from '../casework/use-pair-choices.ts';
import { Likeness } from '../reports/likeness.tsx';
import { EntryBody } from './entry-body.tsx';
import { MatchViews } from './match-views.tsx';
import { pairsQuery } from './queries.ts';
import { type EntryProps, Queue } from './queue.tsx';

const STATES: MatchState[] = ['suggested', 'confirmed', 'rejected'];

function Pair({ item: pair, onDecided }: EntryProps<PairView>): ReactNode {
  const confirmed = pair.state === 'confirmed' ? <BandBadge band="confirmed" /> : undefined;
  return (
    <EntryBody choices={usePairChoices(pair)} onDecided={onDecided}>
      <div className="rounded-xl bg-paper p-3 lg:*:flex lg:*:flex-wrap lg:*:items-center lg:*:gap-x-4 lg:[&_ul]:contents">
        <Likeness likeness={pair} badge={confirmed} />
      </div>
      <ReportSheet reports={[pair.lost, pair.found]} />
    </EntryBody>
  );
}

export function MatchQueue(): ReactNode {
  const { t } = useTranslation('matches');
  const { title, kind } = useReportWording();
  const state = useTableUrlState([]).chosen('state', STATES) ?? 'suggested';

  return (
    <Queue
      key={state}
      name={state === 'suggested' ? 'matches' : state}
      query={useInfiniteQuery(pairsQuery(state))}
      summarise={({ lost, found, band }) => ({
        report: lost.photos.length > 0 ? lost : found,
        title: title(lost),
        detail: `${state === 'suggested' ? t(`band.${band}`) : kind(found)} · ${title(found)}`,
      })}
      Entry={Pair}
      views={<MatchViews states={STATES} shown={state} />}
    />
  );
}
