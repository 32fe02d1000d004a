import { isProblem } from '@reunion/plugin-sdk/web';
import { ButtonLink, ErrorState, Loading, Skeleton } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmPortal } from '../../features/operator/confirm-portal.tsx';
import { FormCard } from '../../features/operator/form-card.tsx';
import { platformApi } from '../../features/operator/queries.ts';
import { useLinkSecret } from '../../features/shell/use-link-secret.ts';

export default function ConfirmPage(): ReactNode {
  const { t } = useTranslation('operator');
  const secret = useLinkSecret() ?? '';
  const { data, error, refetch } = useQuery({
    queryKey: ['portal-request', secret],
    queryFn: () => platformApi('POST /portal-requests/read', { body: { secret } }),
    staleTime: Infinity,
  });

  if (data) return <ConfirmPortal key={secret} secret={secret} request={data} />;
  if (isProblem(error, 'link_invalid')) {
    return (
      <FormCard title={t('deadLink')} lead={t('confirm.dead')}>
        <ButtonLink to="/start" variant="secondary">
          {t('start.title')}
        </ButtonLink>
      </FormCard>
    );
  }
  return (
    <FormCard title={t('start.title')}>
      {error ? (
        <ErrorState error={error} onRetry={refetch} />
      ) : (
        <Loading>
          <Skeleton className="h-48" />
        </Loading>
      )}
    </FormCard>
  );
}
