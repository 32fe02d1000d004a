import type { Direction } from '@reunion/contracts';
import { usePortal } from '@reunion/plugin-sdk/web';
import { Button, ButtonLink, IconButton, Loading, SelectField, Skeleton } from '@reunion/ui';
import { Plus, X } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router-dom';
import { REPORT_PRESETS } from '../../features/reports/presets.ts';

// Most visits only read the lists, and need not pay for the form and its validation.
const InlineReportForm = lazy(() => import('./inline-report-form.tsx'));

const NONE = 'none';

/** The banner whose button opens a choice of forms, and the chosen form below it. */
export function ReportChooser({ direction }: { direction: Direction }): ReactNode {
  const { t } = useTranslation(['user', 'app']);
  const opener = useRef<HTMLButtonElement>(null);
  // In the address, so that the form is still open when Android reloads the page after a photo.
  const [params, setParams] = useSearchParams();
  const { subjects } = usePortal();
  const choice = params.get('form');
  const presets = REPORT_PRESETS.filter(
    (preset) => preset.direction === direction && subjects.includes(preset.category),
  );
  const banner =
    direction === 'lost' && !subjects.includes('person')
      ? t('app:offered.withoutPeople.banner')
      : t(`banner.${direction}`);
  const chosen = presets.find(({ category }) => category === choice);

  function choose(next: string | null): void {
    if (next) params.set('form', next);
    else params.delete('form');
    setParams(params, { replace: true, preventScrollReset: true, flushSync: true });
  }

  return (
    <div className="space-y-6">
      <div className="rounded-2xl border border-accent-mist bg-accent-soft">
        <div className="flex flex-col gap-4 p-4 sm:flex-row sm:items-center sm:justify-between sm:gap-8 sm:p-7">
          <p className="max-w-xl sm:text-lg">{banner}</p>
          {presets.length === 0 ? (
            <ButtonLink to={`/post?direction=${direction}`} icon={Plus} className="shrink-0">
              {t(`app:chooser.${direction}.title`)}
            </ButtonLink>
          ) : (
            <Button
              ref={opener}
              icon={Plus}
              className="shrink-0"
              aria-expanded={choice !== null}
              onClick={() => choose(choice === null ? NONE : null)}
            >
              {t(`app:chooser.${direction}.title`)}
            </Button>
          )}
        </div>
        {choice !== null && (
          <div className="relative rounded-b-2xl border-t border-accent-mist bg-white p-4 sm:p-7">
            <div className="max-w-sm [&_label]:pr-9">
              <SelectField
                name="form"
                label={t('chooser.title')}
                value={chosen?.category ?? NONE}
                onChange={({ target }) => choose(target.value)}
              >
                <option value={NONE}>{t('chooser.none')}</option>
                {presets.map(({ category }) => (
                  <option key={category} value={category}>
                    {t(`chooser.${category}`)}
                  </option>
                ))}
              </SelectField>
            </div>
            {subjects.includes('item') && (
              <Link to={`/other?direction=${direction}`} className="mt-1 inline-block pt-2.5 link">
                {t(`chooser.${direction}.other`)}
              </Link>
            )}
            <IconButton
              icon={X}
              label={t('chooser.close')}
              className="absolute top-0.5 right-0.5 sm:top-3 sm:right-3"
              onClick={() => {
                choose(null);
                opener.current?.focus();
              }}
            />
          </div>
        )}
      </div>
      {chosen && (
        <Suspense
          fallback={
            <Loading>
              <Skeleton className="h-96 max-w-3xl" />
            </Loading>
          }
        >
          <InlineReportForm key={chosen.path} preset={chosen} />
        </Suspense>
      )}
    </div>
  );
}
