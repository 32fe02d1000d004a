import { urlOf } from '@reunion/plugin-sdk/web';
import { ButtonLink } from '@reunion/ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFiguresFilters } from './use-figures-filters.ts';

export function FiguresDownloads(): ReactNode {
  const { t, i18n } = useTranslation('figures');
  const { from, to, ...narrowed } = useFiguresFilters();
  // The register's own dates are those of finding, which would leave out the opening stock.
  const ofRegister = { ...narrowed, language: i18n.language };
  const files = [
    ['registerXlsx', 'register.xlsx', ofRegister],
    ['registerCsv', 'register.csv', ofRegister],
    ['figuresCsv', 'figures.csv', { ...ofRegister, from, to }],
  ] as const;

  return (
    <div className="flex flex-wrap gap-2">
      {files.map(([name, file, query]) => (
        <ButtonLink
          key={name}
          reloadDocument
          to={urlOf(`/api/v1/exports/${file}`, { query })}
          variant="secondary"
          size="small"
          icon={Download}
        >
          {t(`downloads.${name}`)}
        </ButtonLink>
      ))}
    </div>
  );
}
