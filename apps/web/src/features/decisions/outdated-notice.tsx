import type { ReportView } from '@reunion/contracts';
import { isProblem } from '@reunion/plugin-sdk/web';
import { Notice, useReportWording } from '@reunion/ui';
import { useQueries } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { reportQuery } from '../reports/queries.ts';
import { ChangedNotice } from './changed-notice.tsx';

interface OutdatedNoticeProps {
  seen: ReportView[];
  /** Shown if none of them turns out to have changed. */
  otherwise: ReactNode;
}

/** What has become of the reports that someone was about to decide on. */
export function OutdatedNotice({ seen, otherwise }: OutdatedNoticeProps): ReactNode {
  const { t } = useTranslation('decisions');
  const { title } = useReportWording();
  const latest = useQueries({
    queries: seen.map(({ id }) => ({ ...reportQuery(id), staleTime: 0 })),
  });
  if (!latest.every(({ isFetchedAfterMount }) => isFetchedAfterMount)) return null;

  const notices = seen.flatMap((before, position) => {
    const { data: after, error } = latest[position] ?? {};
    const name = t('named', { title: title(before), reference: before.reference });
    if (isProblem(error, 'not_found')) {
      return (
        <Notice key={before.id} tone="warning" title={t('changed.title')}>
          {t('changed.deleted', { report: name })}
        </Notice>
      );
    }
    if (!after || after.version === before.version) return [];
    return (
      <ChangedNotice key={before.id} before={before} after={after}>
        <Link to={`/reports/${before.id}`} className="link">
          {name}
        </Link>
        . {t('changed.lookAgain')}
      </ChangedNotice>
    );
  });
  return notices.length > 0 ? notices : otherwise;
}
