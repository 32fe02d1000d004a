import type { Outcome, ReportView, Subject } from '@reunion/contracts';
import { hasRole } from '@reunion/contracts/roles';
import { useViewer } from '@reunion/plugin-sdk/web';
import { ActionDialog, Checkbox, FieldGroup } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useChangeReport } from '../reports/queries.ts';

const OUTCOMES: Record<Subject, Outcome[]> = {
  person: ['reunited', 'declines-contact', 'withdrawn'],
  document: ['returned', 'withdrawn', 'disposed'],
  item: ['returned', 'withdrawn', 'disposed'],
};

interface ResolveDialogProps {
  report: ReportView;
  onClose: () => void;
}

export function ResolveDialog({ report, onClose }: ResolveDialogProps): ReactNode {
  const { t } = useTranslation('app');
  const byStaff = hasRole(useViewer().role, 'staff');
  const outcomes = OUTCOMES[report.subject].filter((one) => byStaff || one !== 'declines-contact');
  const [outcome, setOutcome] = useState(outcomes[0]);
  const change = useChangeReport(report.id);

  return (
    <ActionDialog
      title={t('actions.resolve')}
      action={t('actions.resolve')}
      busy={change.isPending}
      error={change.error}
      onSubmit={() => change.mutate({ status: 'resolved', outcome }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <FieldGroup name="outcome" label={t('actions.outcomeQuestion')}>
        {outcomes.map((option) => (
          <Checkbox
            key={option}
            type="radio"
            name="outcome"
            label={t(`outcome.${option}`)}
            checked={option === outcome}
            onChange={() => setOutcome(option)}
          />
        ))}
      </FieldGroup>
    </ActionDialog>
  );
}
