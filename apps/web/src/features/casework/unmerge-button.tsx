import type { ReportView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { toast } from '@reunion/ui';
import { Split } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DecisionBar } from './decision-bar.tsx';
import type { Decision } from './decision.ts';

export function UnmergeButton({ report: { id, reference } }: { report: ReportView }): ReactNode {
  const { t } = useTranslation('casework');
  const unmerge: Decision = {
    label: t('merge.undo', { reference }),
    icon: Split,
    run: () => api('POST /reports/:id/unmerge', { params: { id } }),
    verdict: { text: t('merge.undone', { reference }) },
  };
  return <DecisionBar choices={[unmerge]} onDecided={({ text }) => toast(text)} />;
}
