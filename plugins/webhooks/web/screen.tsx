import { Button, EmptyState, ErrorState, Loading, Skeleton } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import { Plus, Webhook } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { AddDialog } from './add-dialog.tsx';
import { EndpointDetails } from './endpoint-details.tsx';
import { EndpointList } from './endpoint-list.tsx';
import { endpointsQuery } from './queries.ts';

export default function Screen(): ReactNode {
  const { t } = useTranslation('webhooks');
  const { data, error, refetch } = useQuery(endpointsQuery);
  const [search] = useSearchParams();
  const [adding, setAdding] = useState(false);

  if (!data && error) return <ErrorState error={error} onRetry={refetch} />;
  if (!data) {
    return (
      <Loading>
        <Skeleton className="h-28" />
      </Loading>
    );
  }
  const chosen = data.find(({ id }) => id === search.get('endpoint'));
  if (chosen) return <EndpointDetails key={chosen.id} endpoint={chosen} />;

  const addButton = (
    <Button icon={Plus} onClick={() => setAdding(true)}>
      {t('add')}
    </Button>
  );
  return (
    <>
      {data.length === 0 ? (
        <EmptyState icon={Webhook} title={t('empty.title')} description={t('empty.text')}>
          {addButton}
        </EmptyState>
      ) : (
        <EndpointList endpoints={data}>{addButton}</EndpointList>
      )}
      {adding && <AddDialog onClose={() => setAdding(false)} />}
    </>
  );
}
