import { api } from '@reunion/plugin-sdk/web';
import { Button, ErrorNotice, Section } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useSaveSettings } from '../settings/use-save-settings.ts';

const STEPS = [
  { name: 'brand', to: '/admin/branding' },
  { name: 'contact', to: '/admin/content' },
  { name: 'category', to: '/admin/categories' },
  { name: 'places', to: '/admin/places' },
  { name: 'colleague', to: '/customers' },
  { name: 'report', to: '/post' },
] as const;

export default function SetUpSteps(): ReactNode {
  const { t } = useTranslation('branding');
  const save = useSaveSettings();
  // Never fresh, since each step is done on another page.
  const { data: done, error } = useQuery({
    queryKey: ['set-up'],
    queryFn: () => api('GET /tenant/set-up'),
    staleTime: 0,
  });
  const ticked = STEPS.filter(({ name }) => done?.[name]).length;

  return (
    <div className="space-y-3 card p-4">
      <Section
        title={t(ticked === STEPS.length ? 'setUp.finished' : 'setUp.title')}
        aside={
          <div className="flex items-center gap-2 text-muted">
            {done && t('setUp.progress', { ticked, all: STEPS.length })}
            <Button
              variant="quiet"
              size="small"
              busy={save.isPending}
              onClick={() => save.mutate({ setUpHidden: true })}
            >
              {t('setUp.dismiss')}
            </Button>
          </div>
        }
      >
        <ol className="grid grid-cols-1 gap-x-3 sm:grid-cols-2 xl:grid-cols-3">
          {STEPS.map(({ name, to }) => (
            <li key={name}>
              <Link
                to={to}
                className="flex min-h-11 items-center gap-2.5 rounded-lg px-2 hover:bg-sand dense:min-h-9"
              >
                {done?.[name] ? (
                  <CircleCheck className="size-5 shrink-0 text-success" />
                ) : (
                  <Circle className="size-5 shrink-0 text-edge" />
                )}
                <span className={done?.[name] ? 'text-muted' : 'font-semibold'}>
                  {t(`setUp.steps.${name}`)}
                </span>
                {done?.[name] && <span className="sr-only"> {t('setUp.done')}</span>}
              </Link>
            </li>
          ))}
        </ol>
      </Section>
      <ErrorNotice error={save.error ?? error} />
    </div>
  );
}
