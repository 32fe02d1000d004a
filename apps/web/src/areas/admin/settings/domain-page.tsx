import { ErrorState, Loading, Skeleton } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ClaimForm } from '../../../features/domain/claim-form.tsx';
import { OwnDomain } from '../../../features/domain/own-domain.tsx';
import { domainsQuery } from '../../../features/domain/queries.ts';
import { SettingsHeader } from '../../../features/settings/settings-header.tsx';

export default function DomainPage(): ReactNode {
  const { t } = useTranslation('branding');
  const { data, error, refetch } = useQuery(domainsQuery);

  function content(): ReactNode {
    if (data) {
      return (
        <>
          <p>
            {t('domain.always')}{' '}
            <a href={data.subdomainUrl} className="link">
              {data.subdomainUrl}
            </a>
          </p>
          {data.own ? <OwnDomain key={data.own.domain} own={data.own} /> : <ClaimForm />}
        </>
      );
    }
    if (error) return <ErrorState error={error} onRetry={refetch} />;
    return (
      <Loading>
        <Skeleton className="h-60" />
      </Loading>
    );
  }

  return (
    <>
      <SettingsHeader section="domain" />
      <div className="max-w-2xl space-y-4">{content()}</div>
    </>
  );
}
