import type { CategoryDefinition, ReportView } from '@reunion/contracts';
import { classes, useReportWording } from '@reunion/ui';
import { ImageOff, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PhotoGallery } from '../reports/photo-gallery.tsx';
import { ReportBadges } from '../reports/report-badges.tsx';
import { WithCategories } from '../reports/with-categories.tsx';
import { MentionLink } from './mention-link.tsx';
import { useSheetRows } from './use-sheet-rows.ts';

interface ReportSheetProps {
  reports: ReportView[];
  /** For weighing a proof, which only the hidden values can bear out. */
  hiddenFirst?: boolean;
}

function Photos({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation('casework');
  const { title } = useReportWording();
  if (report.photos.length > 0)
    return <PhotoGallery photos={report.photos} title={title(report)} />;
  return (
    <p className="flex h-full min-h-20 flex-col items-center justify-center gap-1 rounded-2xl bg-sand text-muted">
      <ImageOff className="size-6" strokeWidth={1.5} />
      {t('sheet.noPhoto')}
    </p>
  );
}

function Sheet(props: ReportSheetProps & { categories: CategoryDefinition[] }): ReactNode {
  const { reports, categories, hiddenFirst } = props;
  const { t } = useTranslation(['casework', 'app']);
  const rows = useSheetRows(reports, categories);
  if (hiddenFirst) rows.sort((one, other) => Number(other.hidden) - Number(one.hidden));
  const line = classes(
    'grid gap-x-3 py-1.5 text-left',
    reports.length > 1
      ? 'grid-cols-2 @xl:grid-cols-[8rem_1fr_1fr]'
      : 'grid-cols-1 @2xs:grid-cols-[6.5rem_1fr] @sm:grid-cols-[8rem_1fr]',
  );
  const label = classes(
    'col-span-full font-normal text-muted',
    reports.length > 1 ? '@xl:col-span-1' : '@2xs:col-span-1',
  );
  // Two photos are compared closely. One is only looked at, and opens in full.
  const twoPhotos = reports.filter(({ photos }) => photos.length > 0).length > 1;
  // Alone, a report's name and photo need no room for a label beside them.
  const top = reports.length > 1 ? line : 'grid py-1.5 text-left';

  return (
    <table className="@container block">
      <thead className="block">
        <tr className={top}>
          <th scope="col" className={label}>
            <span className="sr-only">{t('sheet.detail')}</span>
          </th>
          {reports.map((report) => (
            <th key={report.id} scope="col" className="flex min-w-0 flex-col items-start gap-1">
              <ReportBadges report={report} />
              <MentionLink mention={report} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="flow-root divide-y divide-line">
        {reports.some(({ photos }) => photos.length > 0) && (
          <tr
            className={classes(
              top,
              reports.length === 1 && '@xl:float-right @xl:ml-5 @xl:w-2/5 @xl:border-0',
            )}
          >
            <th scope="row" className={label}>
              <span className="sr-only">{t('sheet.photos')}</span>
            </th>
            {reports.map((report) => (
              <td
                key={report.id}
                className={classes(
                  'min-w-0 pb-1.5',
                  twoPhotos ? '[&_a>img]:max-h-80' : '[&_a>img]:max-h-48',
                )}
              >
                <Photos report={report} />
              </td>
            ))}
          </tr>
        )}
        {rows.map(({ key, label: name, hidden, values }) => (
          <tr key={key} className={line}>
            <th scope="row" className={label}>
              {name}
              {hidden && (
                <span title={t('app:privacy.staff')}>
                  <Lock className="mb-0.5 ml-1 inline size-3.5" />
                  <span className="sr-only"> ({t('app:privacy.staff')})</span>
                </span>
              )}
            </th>
            {reports.map(({ id }, position) => (
              <td key={id} className="min-w-0 whitespace-pre-line wrap-anywhere">
                {values[position] || <span className="text-muted">{t('sheet.notGiven')}</span>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** One report, or two side by side with their values aligned. */
export function ReportSheet(props: ReportSheetProps): ReactNode {
  return (
    <WithCategories>{(categories) => <Sheet {...props} categories={categories} />}</WithCategories>
  );
}
