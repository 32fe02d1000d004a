import type { ReportView } from '@reunion/contracts';
import type { ReactNode } from 'react';
import { useAlertFacts } from '../public-alerts/use-alert-facts.ts';
import { clip } from './plain-result.tsx';

/** The page has no other pictures, but a name alone would not help anyone to look. */
export function PlainAlert({ report }: { report: ReportView }): ReactNode {
  const { name, traits, when, where } = useAlertFacts(report);
  const [photo] = report.photos;
  return (
    <li>
      {photo && <img src={photo.smallUrl} alt="" width={72} height={72} loading="lazy" />}
      <h3>
        <a href={`/reports/${report.id}`} dir="auto">
          {clip(name, 50)}
        </a>
      </h3>
      <p>{[clip(traits, 30), when, clip(where, 40)].filter(Boolean).join(' · ')}</p>
    </li>
  );
}
