import type { ReportView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { Notice, toast } from '@reunion/ui';
import { Merge } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DecisionBar } from './decision-bar.tsx';
import type { Decision } from './decision.ts';
import { ReportSheet } from './report-sheet.tsx';

export function MergeReview({ own, other }: { own: ReportView; other: ReportView }): ReactNode {
  const { t } = useTranslation('casework');

  function keep(kept: ReportView, duplicate: ReportView): Decision {
    const references = { kept: kept.reference, duplicate: duplicate.reference };
    const params = { id: duplicate.id };
    return {
      label: t('merge.keep', references),
      icon: Merge,
      question: { title: t('merge.question'), consequence: t('merge.means', references) },
      run: () => api('POST /reports/:id/merge', { params, body: { intoId: kept.id } }),
      verdict: { text: t('merge.done', references) },
    };
  }

  return (
    <>
      <ReportSheet reports={[own, other]} />
      {own.subject !== 'item' && <Notice tone="warning">{t('merge.siblings')}</Notice>}
      <DecisionBar
        choices={[keep(own, other), keep(other, own)]}
        onDecided={({ text }) => toast(text)}
      />
    </>
  );
}
