import { isProblem } from '@reunion/plugin-sdk/web';
import { EmptyState, ErrorState } from '@reunion/ui';
import { TableLoading } from '@reunion/ui/table';
import { useQuery } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { Heading } from '../../features/operator/heading.tsx';
import { Panel } from '../../features/operator/panel.tsx';
import { PortalStanding } from '../../features/operator/portal-standing.tsx';
import { platformApi, tenantQuery } from '../../features/operator/queries.ts';
import { QuotasForm } from '../../features/operator/quotas-form.tsx';
import { StatusBadge } from '../../features/operator/status-badge.tsx';
import { UsageFigures } from '../../features/operator/usage-figures.tsx';
import { UpLink } from '../../features/settings/settings-header.tsx';

function Portal({ id }: { id: string }): ReactNode {
  const { t } = useTranslation('operator');
  const { data: tenant, error, refetch } = useQuery(tenantQuery(id));

  if (isProblem(error, 'not_found')) {
    return (
      <EmptyState as="h1" icon={Trash2} title={t(tenant ? 'portal.deleted' : 'portal.unknown')} />
    );
  }
  if (!tenant) return error ? <ErrorState error={error} onRetry={refetch} /> : <TableLoading />;

  const { name, url, status, quotas } = tenant;
  return (
    <>
      <Heading title={name}>
        <p className="flex min-w-0 items-center gap-3">
          <a href={url} className="min-w-0 py-2.5 link dense:py-1">
            {new URL(url).host}
          </a>
          <StatusBadge status={status} />
        </p>
      </Heading>
      <div className="space-y-4">
        <Panel title={t('usage.title')} lead={t('usage.lead')}>
          <UsageFigures tenant={tenant} />
        </Panel>
        {status !== 'deleting' && (
          <Panel title={t('quotas.title')} lead={t('quotas.lead')}>
            <QuotasForm
              quotas={quotas}
              save={(changed) =>
                platformApi('PATCH /tenants/:id', { params: { id }, body: { quotas: changed } })
              }
            />
          </Panel>
        )}
        <PortalStanding tenant={tenant} />
      </div>
    </>
  );
}

export default function PortalPage(): ReactNode {
  const { t } = useTranslation('operator');
  const { id = '' } = useParams();
  return (
    <>
      <UpLink to="/console/portals">{t('portals.title')}</UpLink>
      <Portal key={id} id={id} />
    </>
  );
}
