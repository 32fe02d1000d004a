import type { ReportView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { toast } from '@reunion/ui';
import { Split } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Choice } from '../decisions/decision.ts';
import { versionsOf } from '../reports/writes.ts';
import { DecisionBar } from './decision-bar.tsx';

export function UnmergeButton({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation('casework');
  const { id, reference, actions } = report;
  const unmerge: Choice = {
    label: t('merge.undo', { reference }),
    icon: Split,
    seen: [report],
    question: {
      title: t('merge.undoQuestion'),
      intent: { action: 'unmerge', reportId: id },
      onlyIfNeeded: report.subject !== 'person',
    },
    run: () => api('POST /reports/:id/unmerge', { params: { id }, headers: versionsOf([report]) }),
    verdict: { text: t('merge.undone', { reference }) },
  };
  return (
    <DecisionBar
      choices={[actions.includes('unmerge') && unmerge]}
      onDecided={({ text }) => toast(text)}
    />
  );
}
