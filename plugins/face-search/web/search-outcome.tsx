import { isProblem } from '@reunion/plugin-sdk/web';
import { Button, ButtonLink, EmptyState, ErrorState, PhotoButton } from '@reunion/ui';
import { Clock, RotateCcw, ScanFace, ScanSearch, TriangleAlert, UserPlus } from 'lucide-react';
import { type ComponentProps, type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { SearchView } from '../endpoints.ts';
import { MOST_PHOTOS } from '../most-photos.ts';
import { AskPartners } from './ask-partners.tsx';
import { SEARCH_PATH } from './entrances.tsx';
import { FaceResults } from './face-results.tsx';
import { usePhotoCheck } from './photo-check.tsx';
import { SearchProgress } from './search-progress.tsx';
import { useSearch, useSearchedPhotos } from './searches.ts';

interface AnswerProps {
  search: SearchView;
  photos: File[];
  onSearch: (photos: File[]) => void;
}

function AnotherPhoto(): ReactNode {
  const { t } = useTranslation('face-search');
  return (
    <ButtonLink to={SEARCH_PATH} variant="secondary" icon={ScanFace}>
      {t('another')}
    </ButtonLink>
  );
}

function Answer({ search, photos, onSearch }: AnswerProps): ReactNode {
  const { t } = useTranslation('face-search');
  const texts = (
    key: 'failed' | 'noFace' | 'emptyGallery',
  ): Omit<ComponentProps<typeof EmptyState>, 'icon'> => ({
    as: 'h2',
    title: t(`${key}.title`),
    description: t(`${key}.text`),
  });

  if (search.status === 'failed') {
    return (
      <EmptyState icon={TriangleAlert} {...texts('failed')}>
        {photos.length > 0 && (
          <Button icon={RotateCcw} onClick={() => onSearch(photos)}>
            {t('failed.retry')}
          </Button>
        )}
      </EmptyState>
    );
  }
  if (search.faces.length === 0) return <EmptyState icon={ScanSearch} {...texts('noFace')} />;
  if (search.gallerySize === 0) {
    return (
      <EmptyState icon={UserPlus} {...texts('emptyGallery')}>
        <ButtonLink to="/reportform">{t('report')}</ButtonLink>
      </EmptyState>
    );
  }
  return <FaceResults faces={search.faces} photos={photos} />;
}

/** Takes the focus when it appears, so that a screen reader goes on from the answer. */
function Finished(props: AnswerProps): ReactNode {
  const { t } = useTranslation('face-search');
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => ref.current?.focus({ preventScroll: true }), []);
  const { search, photos, onSearch } = props;
  const { model } = search;
  const { onPick, refusal } = usePhotoCheck(onSearch);
  const canAdd =
    search.faces.length > 0 &&
    search.gallerySize !== 0 &&
    photos.length > 0 &&
    photos.length < MOST_PHOTOS;

  return (
    <div ref={ref} tabIndex={-1} className="space-y-6">
      <Answer {...props} />
      {search.faces.length > 0 && (
        <AskPartners searchId={search.id} photos={photos} isGroup={search.faces.length > 1} />
      )}
      {refusal}
      <div className="flex flex-wrap gap-3 max-sm:flex-col">
        {canAdd && (
          <PhotoButton
            source="files"
            multiple
            variant="secondary"
            onPick={(more) => onPick([...photos, ...more])}
          >
            {t('addPhoto')}
          </PhotoButton>
        )}
        <AnotherPhoto />
      </div>
      {model && <p className="text-xs text-muted">{t('model', { model })}</p>}
    </div>
  );
}

interface SearchOutcomeProps {
  searchId: string;
  onSearch: (photos: File[]) => void;
}

export function SearchOutcome({ searchId, onSearch }: SearchOutcomeProps): ReactNode {
  const { t } = useTranslation('face-search');
  const { data: search, error, refetch } = useSearch(searchId);
  const photos = useSearchedPhotos(searchId);

  if (isProblem(error, 'not_found', 'invalid_input')) {
    return (
      <EmptyState as="h2" icon={Clock} title={t('expired.title')} description={t('expired.text')}>
        <AnotherPhoto />
      </EmptyState>
    );
  }
  if (search && search.status !== 'pending') {
    return <Finished search={search} photos={photos} onSearch={onSearch} />;
  }
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  return <SearchProgress label={t('comparing')} photo={photos[0]} />;
}
