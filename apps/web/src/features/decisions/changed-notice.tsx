import type { ReportView } from '@reunion/contracts';
import { Notice } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDifferences } from './use-differences.ts';

interface ChangedNoticeProps {
  before: ReportView;
  after: ReportView;
  /** Stands above the differences. */
  children: ReactNode;
}

export function ChangedNotice({ before, after, children }: ChangedNoticeProps): ReactNode {
  const { t } = useTranslation('decisions');
  const differences = useDifferences(before, after);
  return (
    <Notice tone="warning" title={t('changed.title')}>
      <p>{children}</p>
      {differences.length === 0 ? (
        <p>{t('changed.caseOnly')}</p>
      ) : (
        <dl className="space-y-2 rounded-lg bg-white p-3 whitespace-pre-line wrap-anywhere">
          {differences.map((line, position) => (
            <div key={position}>
              <dt className="font-semibold">{line.label}</dt>
              <dd>{line.after || t('changed.empty')}</dd>
              {line.before && (
                <dd className="line-clamp-3 text-sm text-muted">
                  {t('changed.was', { value: line.before })}
                </dd>
              )}
            </div>
          ))}
        </dl>
      )}
    </Notice>
  );
}
