import type { PlainSearch } from '@reunion/contracts/page-content';
import { usePortal } from '@reunion/plugin-sdk/web';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PlainResult } from './plain-result.tsx';

interface PlainResultsProps extends Required<Pick<PlainSearch, 'q' | 'results'>> {
  pageAfter: (cursor: string) => string;
}

export function PlainResults({ q, results, pageAfter }: PlainResultsProps): ReactNode {
  const { t } = useTranslation('landing');
  const { subjects } = usePortal();
  const { items, nextCursor } = results;
  const groups = [
    { title: t(q ? 'plain.results' : 'recent.title'), reports: items.filter(({ near }) => !near) },
    { title: t('plain.near'), reports: items.filter(({ near }) => near) },
  ].filter(({ reports }) => reports.length > 0);

  return (
    <>
      {items.length === 0 && <p className="note">{t(q ? 'plain.none' : 'recent.empty')}</p>}
      {groups.map(({ title, reports }) => (
        <section key={title}>
          <h2>{title}</h2>
          <ul>
            {reports.map((report) => (
              <PlainResult key={report.id} report={report} />
            ))}
          </ul>
        </section>
      ))}
      <p className="way">
        {nextCursor && (
          <a href={pageAfter(nextCursor)} target="_self">
            {t('plain.next')}
          </a>
        )}
        {q && subjects.length > 0 && <a href="/post?direction=lost">{t('plain.report')}</a>}
      </p>
    </>
  );
}
