import { isProblem, useViewer } from '@reunion/plugin-sdk/web';
import {
  ButtonLink,
  EmptyState,
  ErrorNotice,
  ErrorState,
  Loading,
  Skeleton,
  useDocumentTitle,
} from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { homeOf, leadingTo } from '../../features/accounts/destination.ts';
import { ConversationDetail } from '../../features/conversations/conversation-detail.tsx';
import { conversationQuery } from '../../features/conversations/queries.ts';
import { BackButton } from '../../features/shell/back-button.tsx';
import { useLinkSecret } from '../../features/shell/use-link-secret.ts';

const REFRESH_MS = 10_000;

function Locked({ id, why }: { id: string; why: 'private' | 'gone' }): ReactNode {
  const { t } = useTranslation(['conversations', 'app']);
  const { user, role } = useViewer();
  const title = t(`page.${why}.title`);
  useDocumentTitle(title);
  return (
    <EmptyState as="h1" icon={Lock} title={title} description={t(`page.${why}.text`)}>
      {user ? (
        <ButtonLink to={homeOf(role)}>{t('app:nav.dashboard')}</ButtonLink>
      ) : (
        <ButtonLink to={leadingTo('/signin', `/conversations/${id}`)}>
          {t('app:nav.signIn')}
        </ButtonLink>
      )}
    </EmptyState>
  );
}

export default function ConversationPage(): ReactNode {
  const { t } = useTranslation('conversations');
  const { id = '' } = useParams();
  const { user, role } = useViewer();
  const linkKey = useLinkSecret();
  const mayAsk = user !== null || linkKey !== undefined;
  const { data, error, refetch } = useQuery({
    ...conversationQuery(id, linkKey),
    enabled: mayAsk,
    staleTime: 0,
    refetchInterval: ({ state }) =>
      (state.data?.state === 'open' || state.data?.state === 'approved') &&
      !isProblem(state.error, 'not_found') &&
      REFRESH_MS,
  });

  if (!mayAsk) return <Locked id={id} why="private" />;
  if (isProblem(error, 'not_found', 'invalid_input')) return <Locked id={id} why="gone" />;
  if (data) {
    return (
      <>
        {user && <BackButton fallback={homeOf(role)} />}
        <ConversationDetail conversation={data} linkKey={linkKey} />
        <div className="mt-4 empty:hidden">
          <ErrorNotice error={error} title={t('page.stale')} />
        </div>
      </>
    );
  }
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  return (
    <Loading>
      <Skeleton className="h-96" />
    </Loading>
  );
}
