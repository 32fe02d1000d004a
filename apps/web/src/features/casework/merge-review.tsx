import type { ReportView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { Notice, toast } from '@reunion/ui';
import { Merge } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Choice } from '../decisions/decision.ts';
import { versionsOf } from '../reports/writes.ts';
import { DecisionBar } from './decision-bar.tsx';
import { ReportSheet } from './report-sheet.tsx';

export function MergeReview({ own, other }: { own: ReportView; other: ReportView }): ReactNode {
  const { t } = useTranslation('casework');

  function keep(kept: ReportView, duplicate: ReportView): Choice | false {
    const references = { kept: kept.reference, duplicate: duplicate.reference };
    const params = { id: duplicate.id };
    const seen = [kept, duplicate];
    return (
      duplicate.actions.includes('merge') && {
        seen,
        label: t('merge.keep', references),
        icon: Merge,
        question: {
          title: t('merge.question'),
          text: t('merge.means', references),
          intent: { action: 'merge', reportId: duplicate.id, intoId: kept.id },
        },
        run: () =>
          api('POST /reports/:id/merge', {
            params,
            headers: versionsOf(seen),
            body: { intoId: kept.id },
          }),
        verdict: { text: t('merge.done', references) },
      }
    );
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
