import type { BacklogView } from '@reunion/contracts';
import { ErrorState, Skeleton } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { backlogQuery } from './queries.ts';

const LANES = ['interactive', 'mail', 'normal', 'bulk', 'outbound'] as const;

function Waiting({ label, waiting }: { label: string; waiting?: BacklogView['index'] }): ReactNode {
  const { t, i18n } = useTranslation('admin');

  function describe({ pending, oldestSeconds }: BacklogView['index']): string {
    if (pending === 0) return t('health.upToDate');
    const [amount, unit] =
      oldestSeconds < 120 ? [oldestSeconds, 'second'] : [oldestSeconds / 60, 'minute'];
    const time = amount.toLocaleString(i18n.language, {
      style: 'unit',
      unit,
      maximumFractionDigits: 0,
    });
    return t('health.behind', { pending, time });
  }

  return (
    <div className="flex flex-wrap justify-between gap-x-4 px-4 py-3">
      <dt>{label}</dt>
      <dd className={waiting?.pending ? 'font-semibold tabular-nums' : 'text-muted'}>
        {waiting ? describe(waiting) : <Skeleton className="h-6 w-24" />}
      </dd>
    </div>
  );
}

export function Backlog(): ReactNode {
  const { t } = useTranslation('admin');
  const { data, error, refetch } = useQuery(backlogQuery);

  if (error) return <ErrorState error={error} onRetry={refetch} />;
  return (
    <dl className="card mt-3 divide-y divide-line rounded-xl">
      {LANES.map((name) => (
        <Waiting
          key={name}
          label={t(`health.lanes.${name}`)}
          waiting={data?.lanes.find(({ lane }) => lane === name)}
        />
      ))}
      <Waiting label={t('health.index')} waiting={data?.index} />
    </dl>
  );
}
