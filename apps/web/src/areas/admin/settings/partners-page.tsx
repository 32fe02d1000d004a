import {
  CopyField,
  EmptyState,
  ErrorState,
  FormSection,
  Loading,
  PagedList,
  Skeleton,
} from '@reunion/ui';
import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { Handshake } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { domainsQuery } from '../../../features/domain/queries.ts';
import { AskForm } from '../../../features/partners/ask-form.tsx';
import { PartnershipRow } from '../../../features/partners/partnership-row.tsx';
import { partnershipsQuery } from '../../../features/partners/queries.ts';
import { SettingsHeader } from '../../../features/settings/settings-header.tsx';

const TERMS = ['both', 'matches', 'referrals', 'photos', 'never'] as const;

function NewPartner(): ReactNode {
  const { t } = useTranslation('partners');
  const { data, error, refetch } = useQuery(domainsQuery);
  if (data) {
    return (
      <>
        <AskForm ownAddress={data.subdomainUrl} />
        <FormSection title={t('own.title')}>
          <CopyField label={t('own.label')} hint={t('own.hint')} value={data.subdomainUrl} />
        </FormSection>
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

export default function PartnersPage(): ReactNode {
  const { t } = useTranslation('partners');
  const query = useInfiniteQuery(partnershipsQuery);

  return (
    <>
      <SettingsHeader section="partners" />
      <div className="max-w-3xl space-y-4">
        <PagedList
          query={query}
          moreLabel={t('more')}
          empty={
            <EmptyState
              as="h2"
              icon={Handshake}
              title={t('list.empty')}
              description={t('list.emptyHint')}
            />
          }
        >
          {(partnerships) => (
            <ul aria-label={t('list.title')} className="divide-y divide-line card dense:rounded-xl">
              {partnerships.map((partnership) => (
                <PartnershipRow key={partnership.slug} partnership={partnership} />
              ))}
            </ul>
          )}
        </PagedList>
        <FormSection title={t('terms.title')}>
          <ul className="list-disc space-y-1.5 pl-5">
            {TERMS.map((term) => (
              <li key={term}>{t(`terms.${term}`)}</li>
            ))}
          </ul>
        </FormSection>
        <NewPartner />
      </div>
    </>
  );
}
