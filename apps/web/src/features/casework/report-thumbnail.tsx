import type { ReportView } from '@reunion/contracts';
import type { ReactNode } from 'react';
import { SUBJECT_ICONS } from '../reports/vocabulary.ts';

export function ReportThumbnail({ report }: { report: ReportView }): ReactNode {
  const [photo] = report.photos;
  const Icon = SUBJECT_ICONS[report.subject];
  return (
    <span className="grid size-10 shrink-0 place-items-center overflow-hidden rounded-lg bg-sand text-muted">
      {photo ? (
        <img src={photo.smallUrl} alt="" loading="lazy" className="size-10 object-cover" />
      ) : (
        <Icon className="size-5" strokeWidth={1.6} />
      )}
    </span>
  );
}
