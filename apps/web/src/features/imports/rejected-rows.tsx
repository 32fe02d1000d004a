import type { ImportPreview } from '@reunion/contracts';
import { ButtonLink, Section } from '@reunion/ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ScrollingTable } from './scrolling-table.tsx';

export function RejectedRows({ preview }: { preview: ImportPreview }): ReactNode {
  const { t } = useTranslation('imports');
  const { id, errors, counts } = preview;
  if (errors.length === 0) return null;
  return (
    <Section
      title={t('errors.title')}
      aside={
        <ButtonLink
          reloadDocument
          to={`/api/v1/imports/${id}/rejected.csv`}
          variant="secondary"
          size="small"
          icon={Download}
        >
          {t('errors.download')}
        </ButtonLink>
      }
    >
      <ScrollingTable
        label={t('errors.title')}
        headers={[t('rows.row'), t('errors.column'), t('errors.value'), t('errors.problem')]}
        rows={errors.map(({ row, column, value, message }) => [row, column, value, message])}
      />
      {counts.rejected > new Set(errors.map(({ row }) => row)).size && (
        <p className="mt-2 text-sm text-muted">{t('errors.first')}</p>
      )}
    </Section>
  );
}
