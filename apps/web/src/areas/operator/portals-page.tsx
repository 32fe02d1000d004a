import { ButtonLink, EmptyState, ErrorState } from '@reunion/ui';
import { Pagination, TableLoading, TableSearch, useTableUrlState } from '@reunion/ui/table';
import { useQuery } from '@tanstack/react-query';
import { Building2, Plus, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Heading } from '../../features/operator/heading.tsx';
import { PortalRow } from '../../features/operator/portal-row.tsx';
import { tenantsQuery } from '../../features/operator/queries.ts';

export default function PortalsPage(): ReactNode {
  const { t } = useTranslation('operator');
  const urlState = useTableUrlState([]);
  const { q, cursor } = urlState.query;
  const list = useQuery(tenantsQuery({ q, cursor }));
  const { data, error, refetch } = list;

  function content(): ReactNode {
    if (error) return <ErrorState error={error} onRetry={refetch} />;
    if (!data) return <TableLoading />;
    if (data.items.length === 0) {
      return q ? (
        <EmptyState icon={SearchX} title={t('portals.noMatch')} />
      ) : (
        <EmptyState icon={Building2} title={t('portals.none')} description={t('create.lead')} />
      );
    }
    return (
      <ul
        aria-label={t('portals.title')}
        className="divide-y divide-line overflow-hidden card rounded-xl"
      >
        {data.items.map((tenant) => (
          <PortalRow key={tenant.id} tenant={tenant} />
        ))}
      </ul>
    );
  }

  return (
    <>
      <Heading title={t('portals.title')} lead={t('portals.lead')}>
        <ButtonLink to="new" icon={Plus}>
          {t('create.title')}
        </ButtonLink>
      </Heading>
      <div className="flex flex-col gap-3">
        <search>
          <TableSearch urlState={urlState} />
        </search>
        {content()}
        <Pagination urlState={urlState} list={list} />
      </div>
    </>
  );
}
