import type { ReportView } from '@reunion/contracts';
import { useReportWording } from '@reunion/ui';
import { Lock } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { PhotoGallery } from '../reports/photo-gallery.tsx';
import { PropertyFacts } from '../reports/property-facts.tsx';
import { WithCategories } from '../reports/with-categories.tsx';

/** What a claimant cannot have read in the report, for whoever judges their proof. */
export function HiddenDetails({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation('conversations');
  const { title } = useReportWording();
  const titleId = useId();
  const photos = report.photos.filter(
    ({ staffOnly }) => staffOnly || report.subject === 'document',
  );

  return (
    <section aria-labelledby={titleId} className="space-y-2 card p-4">
      <h2 id={titleId} className="flex items-center gap-2 font-semibold">
        <Lock className="size-4 shrink-0" />
        {t('hidden.title')}
      </h2>
      <WithCategories>
        {(categories) => {
          // A claimant is signed in, and so has seen what is for members.
          const hidden = (categories.find(({ key }) => key === report.category)?.properties ?? [])
            .filter(({ visibility }) => visibility === 'staff')
            .filter(({ key }) => key in report.properties);
          return (
            <>
              <p className="text-sm text-muted">
                {t(hidden.length + photos.length > 0 ? 'hidden.compare' : 'hidden.none')}
              </p>
              <dl className="divide-y divide-line empty:hidden">
                <PropertyFacts report={report} definitions={hidden} />
              </dl>
            </>
          );
        }}
      </WithCategories>
      <PhotoGallery photos={photos} title={title(report)} />
    </section>
  );
}
