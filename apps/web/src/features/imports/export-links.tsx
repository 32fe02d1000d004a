import { urlOf } from '@reunion/plugin-sdk/web';
import { ButtonLink } from '@reunion/ui';
import { Download } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReportFilters } from '../reports/queries.ts';

export function ExportLinks({
  filters,
  bare,
}: {
  filters: ReportFilters;
  bare?: boolean;
}): ReactNode {
  const { t, i18n } = useTranslation('admin');
  const labelId = useId();
  const query = { ...filters, limit: undefined, language: i18n.language };
  return (
    <div className="flex flex-wrap items-center gap-2">
      <span id={labelId} className={bare ? 'sr-only' : 'text-sm text-muted'}>
        {t('reports.export')}
      </span>
      {['xlsx', 'csv'].map((ending) => (
        <ButtonLink
          key={ending}
          reloadDocument
          to={urlOf(`/api/v1/exports/reports.${ending}`, { query })}
          variant="secondary"
          size={bare ? 'normal' : 'small'}
          icon={Download}
          aria-describedby={labelId}
        >
          {ending.toUpperCase()}
        </ButtonLink>
      ))}
    </div>
  );
}
