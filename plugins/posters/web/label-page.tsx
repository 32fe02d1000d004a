import { ButtonLink, PageHeader } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { LabelPrinter } from './label-printer.tsx';

export default function LabelPage(): ReactNode {
  const { t } = useTranslation('posters');
  const { id = '' } = useParams();
  return (
    <div className="max-w-3xl">
      <PageHeader title={t('label.title')} lead={t('label.text')} />
      <LabelPrinter key={id} reportId={id}>
        <ButtonLink to={`/reports/${id}`} variant="secondary">
          {t('intake.open')}
        </ButtonLink>
      </LabelPrinter>
    </div>
  );
}
