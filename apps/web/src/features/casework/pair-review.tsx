import type { ReportView } from '@reunion/contracts';
import type { ReactNode } from 'react';
import type { Verdict } from '../decisions/decision.ts';
import { DecisionBar } from './decision-bar.tsx';
import { ReportSheet } from './report-sheet.tsx';
import { type Pair, usePairChoices } from './use-pair-choices.ts';

interface PairReviewProps {
  own: ReportView;
  other: ReportView;
  match?: Pick<Pair, 'id' | 'state'>;
  onDecided: (verdict: Verdict) => void;
}

export function PairReview({ own, other, match, onDecided }: PairReviewProps): ReactNode {
  const [lost, found] = own.direction === 'lost' ? [own, other] : [other, own];
  const choices = usePairChoices({
    id: match?.id,
    state: match?.state ?? 'suggested',
    lost,
    found,
  });
  return (
    <>
      <ReportSheet reports={[lost, found]} />
      <DecisionBar choices={choices} onDecided={onDecided} />
    </>
  );
}
