import { ErrorState, Loading, PageHeader, Skeleton } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { ImportDraft } from '../../features/imports/import-draft.tsx';
import { ImportProgress } from '../../features/imports/import-progress.tsx';
import { ImportCounts, ImportState } from '../../features/imports/import-summary.tsx';
import { importQuery } from '../../features/imports/queries.ts';
import { BackButton } from '../../features/shell/back-button.tsx';

export default function ImportPage(): ReactNode {
  const { t } = useTranslation('imports');
  const { id = '' } = useParams();
  const { data: preview, error, refetch } = useQuery(importQuery(id));
  const Stage =
    preview?.state === 'draft' || preview?.state === 'checking' ? ImportDraft : ImportProgress;

  return (
    <div className="max-w-6xl">
      <BackButton fallback="/admin/imports" />
      <div className="wrap-anywhere">
        <PageHeader title={preview?.fileName ?? t('title')}>
          {preview && <ImportState state={preview.state} />}
        </PageHeader>
      </div>
      {preview && (
        <div className="space-y-5">
          <ImportCounts counts={preview.counts} />
          <Stage key={id} preview={preview} />
        </div>
      )}
      {!preview && error && <ErrorState error={error} onRetry={refetch} />}
      {!preview && !error && (
        <Loading>
          <Skeleton className="h-96" />
        </Loading>
      )}
    </div>
  );
}
