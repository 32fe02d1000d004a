import type { ReportView } from '@reunion/contracts';
import { TextArea, useReportWording } from '@reunion/ui';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

type ProofFieldProps = Omit<ComponentProps<typeof TextArea>, 'label'> & { report: ReportView };

export function ProofField({ report, ...field }: ProofFieldProps): ReactNode {
  const { t } = useTranslation('conversations');
  const { title } = useReportWording();
  const { subject, reference } = report;
  return (
    <>
      <p className="text-sm text-muted">
        {t('about', { title: title(report), reference })} {t('claim.lead')}
      </p>
      <TextArea
        {...field}
        label={t('claim.proof')}
        hint={`${t(subject === 'document' ? 'claim.hint.document' : 'claim.hint.item')} ${t('claim.noNumber')}`}
        rows={4}
        maxLength={2000}
      />
    </>
  );
}
