import { ErrorState } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSamples } from './searches.ts';

function fileOf(jpeg: string): File {
  const bytes = Uint8Array.from(atob(jpeg), (letter) => letter.charCodeAt(0));
  return new File([bytes], 'drawing.jpg', { type: 'image/jpeg' });
}

/** For a demo. A picture is uploaded and searched with like any other. */
export function Samples({ onPick }: { onPick: (photos: File[]) => void }): ReactNode {
  const { t } = useTranslation('face-search');
  const { data, error, refetch } = useSamples();
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  if (!data?.items.length) return null;

  return (
    <section className="card p-4 sm:p-6">
      <h2 className="text-xl heading">{t('samples.title')}</h2>
      <p className="mt-1 text-muted">{t('samples.text')}</p>
      <output className="block font-medium text-warning not-empty:mt-2">
        {!data.ready && t('samples.wait')}
      </output>
      <ul className="mt-4 grid grid-cols-2 gap-3 sm:grid-cols-4">
        {data.items.map(({ name, jpeg }) => (
          <li key={name}>
            <button
              type="button"
              disabled={!data.ready}
              className="group w-full disabled:opacity-60"
              onClick={() => onPick([fileOf(jpeg)])}
            >
              <img
                src={`data:image/jpeg;base64,${jpeg}`}
                alt=""
                className="aspect-square w-full rounded-xl transition group-hover:shadow-raised"
              />
              <span className="mt-1.5 block text-sm font-semibold text-accent group-hover:underline">
                {name ?? t('samples.stranger')}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
