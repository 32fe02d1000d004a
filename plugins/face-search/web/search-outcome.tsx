import { isProblem } from '@reunion/plugin-sdk/web';
import { Button, ButtonLink, EmptyState, ErrorState } from '@reunion/ui';
import { Clock, ImagePlus, RotateCcw, ScanSearch, TriangleAlert, UserPlus } from 'lucide-react';
import { type ComponentProps, type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { SearchView } from '../endpoints.ts';
import { SEARCH_PATH } from './entrances.tsx';
import { FaceResults } from './face-results.tsx';
import { SearchProgress } from './search-progress.tsx';
import { useSearch, useSearchedPhoto } from './searches.ts';

interface AnswerProps {
  search: SearchView;
  photo: File | undefined;
  onRetry: (photo: File) => void;
}

function AnotherPhoto(): ReactNode {
  const { t } = useTranslation('face-search');
  return (
    <ButtonLink to={SEARCH_PATH} variant="secondary" icon={ImagePlus}>
      {t('another')}
    </ButtonLink>
  );
}

function Answer({ search, photo, onRetry }: AnswerProps): ReactNode {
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
        {photo && (
          <Button icon={RotateCcw} onClick={() => onRetry(photo)}>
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
  return <FaceResults faces={search.faces} photo={photo} />;
}

/** Takes the focus when it appears, so that a screen reader goes on from the answer. */
function Finished(props: AnswerProps): ReactNode {
  const { t } = useTranslation('face-search');
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => ref.current?.focus({ preventScroll: true }), []);
  const { model } = props.search;

  return (
    <div ref={ref} tabIndex={-1} className="space-y-6">
      <Answer {...props} />
      <div className="grid items-center justify-between gap-3 max-sm:grid-cols-1 sm:grid-flow-col">
        <AnotherPhoto />
        {model && <p className="text-xs text-muted">{t('model', { model })}</p>}
      </div>
    </div>
  );
}

interface SearchOutcomeProps {
  searchId: string;
  onRetry: (photo: File) => void;
}

export function SearchOutcome({ searchId, onRetry }: SearchOutcomeProps): ReactNode {
  const { t } = useTranslation('face-search');
  const { data: search, error, refetch } = useSearch(searchId);
  const photo = useSearchedPhoto(searchId);

  if (isProblem(error, 'not_found', 'invalid_input')) {
    return (
      <EmptyState as="h2" icon={Clock} title={t('expired.title')} description={t('expired.text')}>
        <AnotherPhoto />
      </EmptyState>
    );
  }
  if (search && search.status !== 'pending') {
    return <Finished search={search} photo={photo} onRetry={onRetry} />;
  }
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  return <SearchProgress label={t('comparing')} photo={photo} />;
}
