import { PageHeader } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useSearchParams } from 'react-router-dom';
import { useTakesPeople } from './entrances.tsx';
import { Limits } from './limits.tsx';
import { PhotoPrompt } from './photo-prompt.tsx';
import { SearchOutcome } from './search-outcome.tsx';
import { SearchProgress } from './search-progress.tsx';
import { useUpload } from './searches.ts';

export default function SearchPage(): ReactNode {
  const { t } = useTranslation('face-search');
  // The search is named in the address, so that Back from a candidate returns to the result.
  const [params, setParams] = useSearchParams();
  const searchId = params.get('search');
  const upload = useUpload((id) => setParams({ search: id }, { flushSync: true }));
  if (!useTakesPeople()) return <Navigate to="/products" replace />;

  function stage(): ReactNode {
    if (upload.progress) {
      const { photos, fraction } = upload.progress;
      if (fraction === 1) return <SearchProgress label={t('comparing')} photo={photos[0]} />;
      return <SearchProgress label={t('uploading')} photo={photos[0]} fraction={fraction} />;
    }
    if (searchId && !upload.failure) {
      return <SearchOutcome key={searchId} searchId={searchId} onSearch={upload.start} />;
    }
    return <PhotoPrompt upload={upload} />;
  }

  return (
    <div className="max-w-3xl">
      <PageHeader title={t('title')} lead={t('lead')} />
      {stage()}
      <Limits />
    </div>
  );
}
