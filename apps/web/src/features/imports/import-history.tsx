import { useTimeText } from '@reunion/plugin-sdk/web';
import { PagedList } from '@reunion/ui';
import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { ImportState } from './import-summary.tsx';
import { importsQuery } from './queries.ts';

export function ImportHistory(): ReactNode {
  const { t } = useTranslation('imports');
  const timeText = useTimeText();
  return (
    <PagedList
      query={useInfiniteQuery(importsQuery)}
      moreLabel={t('history.more')}
      empty={<p className="text-muted">{t('history.empty')}</p>}
    >
      {(imports) => (
        <ul className="divide-y divide-line card">
          {imports.map(({ id, fileName, state, createdAt }) => (
            <li key={id} className="relative flex items-center justify-between gap-3 px-4 py-3">
              <div className="min-w-0">
                <Link to={`/admin/imports/${id}`} className="stretched link wrap-anywhere">
                  {fileName}
                </Link>
                <p className="text-sm text-muted">{timeText(createdAt)}</p>
              </div>
              <ImportState state={state} />
            </li>
          ))}
        </ul>
      )}
    </PagedList>
  );
}
