import { useViewer } from '@reunion/plugin-sdk/web';
import { ErrorState, PageHeader } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { isShownTo } from '../../features/offline/outbox-store.ts';
import { CorrectEntry } from '../../features/outbox/correct-entry.tsx';
import { OutboxList } from '../../features/outbox/outbox-list.tsx';
import { entriesQuery } from '../../features/outbox/queries.ts';

export default function OutboxPage(): ReactNode {
  const { t } = useTranslation('offline');
  const { user } = useViewer();
  const [params] = useSearchParams();
  const { data: all, error, refetch } = useQuery(entriesQuery);
  const chosen = all?.find((one) => one.id === params.get('correct') && isShownTo(user?.id, one));
  const refused = chosen?.state === 'refused' ? chosen : undefined;

  return (
    <div className="max-w-3xl">
      <PageHeader title={t(refused ? 'correct.title' : 'title')} />
      {error && <ErrorState error={error} onRetry={refetch} />}
      {refused ? <CorrectEntry entry={refused} /> : all && <OutboxList all={all} />}
    </div>
  );
}
