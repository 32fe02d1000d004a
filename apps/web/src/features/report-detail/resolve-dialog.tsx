import type { Outcome, ReportView, Subject } from '@reunion/contracts';
import { hasRole } from '@reunion/contracts/roles';
import { useViewer } from '@reunion/plugin-sdk/web';
import { Button, Checkbox, Dialog, ErrorNotice, FieldGroup } from '@reunion/ui';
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
  const { t } = useTranslation(['app', 'ui']);
  const byStaff = hasRole(useViewer().role, 'staff');
  const outcomes = OUTCOMES[report.subject].filter((one) => byStaff || one !== 'declines-contact');
  const [outcome, setOutcome] = useState(outcomes[0]);
  const change = useChangeReport(report.id);

  return (
    <Dialog
      title={t('actions.resolve')}
      onClose={onClose}
      actions={
        <>
          <Button variant="secondary" onClick={onClose}>
            {t('ui:cancel')}
          </Button>
          <Button
            busy={change.isPending}
            onClick={() => change.mutate({ status: 'resolved', outcome }, { onSuccess: onClose })}
          >
            {t('actions.resolve')}
          </Button>
        </>
      }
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
      <ErrorNotice error={change.error} />
    </Dialog>
  );
}
