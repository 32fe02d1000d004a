import type { PropertyDefinition, ReportView } from '@reunion/contracts';
import { useReportWording } from '@reunion/ui';
import type { Column } from '@reunion/ui/table';
import { useTranslation } from 'react-i18next';
import { isExtraProperty } from '../reports/built-in-properties.ts';
import { useCategoryWording } from '../reports/use-category-wording.ts';
import { Clipped } from './report-cells.tsx';
import type { ReportScreen } from './screens.ts';
import { useTableCategory } from './use-table-category.ts';

type ReportColumn = Column<ReportView>;

interface PropertyColumns {
  /** As in "Found item", or for a tenant's own category "Luggage · Found". */
  kindOf: (report: ReportView) => string;
  valueOf: (report: ReportView, key: string) => string;
  /** Fits a screen's columns to what the tenant has renamed, archived and added. */
  fit: (columns: ReportColumn[]) => ReportColumn[];
}

const sortOf = ({ key }: PropertyDefinition): string => `properties.${key}`;

export function usePropertyColumns(screen: ReportScreen): PropertyColumns {
  const { t } = useTranslation(['app', 'ui']);
  const { kind } = useReportWording();
  const wording = useCategoryWording();
  const { categories, category, chosen } = useTableCategory(screen);
  const builtInLabels = t('ui:labels', { returnObjects: true });

  function valueOf(report: ReportView, key: string): string {
    const value = report.properties[key];
    const own = categories.find((one) => one.key === report.category);
    const property = own?.properties.find((one) => one.key === key);
    return property ? wording.value(property, value) : String(value ?? '');
  }

  function fit(columns: ReportColumn[]): ReportColumn[] {
    if (!category || screen === 'review') return columns;

    const kept = columns.flatMap((column) => {
      if (!column.sort?.startsWith('properties.')) return [column];
      const property = category.properties.find((one) => sortOf(one) === column.sort);
      // A name's column holds the row's link, and falls back on the report's title.
      if (!property) return column.onCard === 'name' ? [column] : [];
      const renamed = property.translations ?? !Object.hasOwn(builtInLabels, property.label);
      return [renamed ? { ...column, heading: wording.label(property) } : column];
    });
    const added = category.properties
      .filter(
        ({ key, matching }) =>
          matching !== 'name' && (chosen || isExtraProperty(category.subject, key)),
      )
      .filter((property) => !kept.some(({ sort }) => sort === sortOf(property)))
      .map((property): ReportColumn => ({
        heading: wording.label(property),
        sort: sortOf(property),
        cell: (report) => <Clipped text={valueOf(report, property.key)} />,
      }));
    const last = kept.findLastIndex(
      ({ sort, onCard }) => onCard === 'name' || sort?.startsWith('properties.'),
    );
    return kept.toSpliced(last + 1, 0, ...added);
  }

  return {
    valueOf,
    fit,
    kindOf(report) {
      const own = categories.find(({ key, subject }) => key === report.category && key !== subject);
      return own ? `${wording.name(own)} · ${t(`direction.${report.direction}`)}` : kind(report);
    },
  };
}
