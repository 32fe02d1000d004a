import type { ReportView } from '@reunion/contracts';
import { limitStackedMarks } from '@reunion/contracts/stacked-marks';
import { useReportWording } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useReportTraits } from '../reports/use-report-traits.ts';
import { endedOtherwise } from '../reports/vocabulary.ts';

/** Keeps the page small, whatever was typed. The report's own page has all of it. */
export function clip(text: string, most: number): string {
  const letters = Array.from(limitStackedMarks(text));
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : letters.join('');
}

export function PlainResult({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation(['app', 'landing']);
  const { kind, title, when, where } = useReportWording();
  const traits = useReportTraits(report);
  const { outcome } = report;
  const standing =
    outcome && endedOtherwise(report) ? t(`outcome.${outcome}`) : t(`status.${report.status}`);
  const status = report.status === 'open' ? '' : standing;
  return (
    <li>
      <small>{[kind(report), status, report.reference].filter(Boolean).join(' · ')}</small>
      <h3>
        <a href={`/reports/${report.id}`} dir="auto">
          {clip(title(report), 80)}
        </a>
      </h3>
      {traits && <p>{clip(traits, 50)}</p>}
      <p>{[when(report), clip(where(report), 60)].filter(Boolean).join(' · ')}</p>
      {report.comment && <p dir="auto">{clip(report.comment, 110)}</p>}
    </li>
  );
}
