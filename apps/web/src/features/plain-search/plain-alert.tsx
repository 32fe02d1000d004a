import type { ReportView } from '@reunion/contracts';
import { useReportWording } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOccurredText } from '../reports/use-occurred-text.ts';
import { useReportTraits } from '../reports/use-report-traits.ts';
import { clip } from './plain-result.tsx';

/** Its photo is the page's only picture: a name alone would not help anyone to look. */
export function PlainAlert({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation();
  const { title, where } = useReportWording();
  const occurred = useOccurredText('short');
  const traits = useReportTraits(report);
  const [photo] = report.photos;
  return (
    <li>
      {photo && <img src={photo.smallUrl} alt="" width={72} height={72} loading="lazy" />}
      <h3>
        <a href={`/reports/${report.id}`} dir="auto">
          {clip(title(report), 50)}
        </a>
      </h3>
      <p>
        {[
          clip(traits, 30),
          t('publicAlert.lastSeen', { when: occurred(report) }),
          clip(where(report), 40),
        ]
          .filter(Boolean)
          .join(' · ')}
      </p>
    </li>
  );
}
