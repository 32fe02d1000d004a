import type { ReportView } from '@reunion/contracts';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SUBJECT_ICONS } from '../reports/vocabulary.ts';

const PLACEHOLDERS = {
  person: { lost: 'noImage', found: 'noPhoto' },
  document: { lost: 'noDocumentPhoto', found: 'noDocumentPhoto' },
  item: { lost: 'noDocumentPhoto', found: 'noDocumentPhoto' },
} as const;

export function ReportCover({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation();
  const { subject, direction } = report;
  const [photo] = report.photos;
  const Icon = SUBJECT_ICONS[subject];
  return (
    <div className="relative w-26 shrink-0 bg-accent-soft sm:aspect-4/3 sm:w-full">
      {photo ? (
        <picture>
          <source media="(min-width: 40rem)" srcSet={photo.mediumUrl} />
          <img
            src={photo.smallUrl}
            alt=""
            loading="lazy"
            className="absolute size-full object-cover object-[50%_25%]"
          />
        </picture>
      ) : (
        <div className="absolute inset-0 flex flex-col items-center justify-center gap-1.5 p-2 text-center">
          <Icon className="size-9 text-accent sm:size-12" strokeWidth={1.25} />
          <span className="text-xs text-muted">
            {t(`report.${PLACEHOLDERS[subject][direction]}`)}
          </span>
        </div>
      )}
    </div>
  );
}
