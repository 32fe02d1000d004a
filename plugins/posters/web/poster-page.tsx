import { isProblem } from '@reunion/plugin-sdk/web';
import { ButtonLink, ErrorNotice, ErrorState, Loading, PageHeader, Skeleton } from '@reunion/ui';
import { ArrowLeft, Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { LossesNotice } from './losses-notice.tsx';
import { usePreview } from './previews.ts';
import { useSheetUrl } from './sheet-url.ts';

const SHAPES = { pdf: 'aspect-[210/297]', png: 'aspect-square' };
type Format = keyof typeof SHAPES;

function PosterPreview({ id, format }: { id: string; format: Format }): ReactNode {
  const { t } = useTranslation('posters');
  const url = useSheetUrl(id, 'poster');
  const { data, error, refetch } = usePreview(id, 'poster', format);

  if (isProblem(error, 'no_poster', 'not_found')) {
    return <ErrorNotice error={error} />;
  }
  if (error) {
    return <ErrorState error={error} title={t('poster.failed')} onRetry={() => void refetch()} />;
  }
  if (!data) {
    return (
      <Loading>
        <Skeleton className={SHAPES[format]} />
      </Loading>
    );
  }
  return (
    <>
      <img
        src={data.picture}
        alt={t('poster.picture')}
        className={`w-full rounded-lg border border-line shadow-card ${SHAPES[format]}`}
      />
      <LossesNotice losses={data} />
      <ButtonLink reloadDocument to={url(format)} icon={Download}>
        {t(`poster.download.${format}`)}
      </ButtonLink>
    </>
  );
}

export default function PosterPage(): ReactNode {
  const { t } = useTranslation('posters');
  const { id = '' } = useParams();
  const [format, setFormat] = useState<Format>('pdf');
  return (
    <div className="mx-auto max-w-lg">
      <PageHeader title={t('poster.title')} lead={t('poster.lead')} />
      <div className="grid grid-cols-1 gap-4">
        <fieldset className="grid grid-cols-2 rounded-xl bg-sand p-1">
          <legend className="sr-only">{t('poster.kind')}</legend>
          {(['pdf', 'png'] as const).map((one) => (
            <button
              key={one}
              type="button"
              aria-pressed={one === format}
              className="min-h-11 rounded-lg px-2 font-semibold text-muted hover:text-ink aria-pressed:bg-white aria-pressed:text-ink aria-pressed:shadow-card"
              onClick={() => setFormat(one)}
            >
              {t(`poster.${one}`)}
            </button>
          ))}
        </fieldset>
        <PosterPreview id={id} format={format} />
        <ButtonLink to={`/reports/${encodeURIComponent(id)}`} variant="quiet" icon={ArrowLeft}>
          {t('poster.back')}
        </ButtonLink>
      </div>
    </div>
  );
}
