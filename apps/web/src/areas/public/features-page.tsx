import { PageHeader } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Benefits } from '../../features/landing/benefits.tsx';
import { FeatureGrid, OrganisationFeatures } from '../../features/landing/feature-grid.tsx';

export default function FeaturesPage(): ReactNode {
  const { t } = useTranslation(['pages', 'app', 'landing']);
  return (
    <>
      <div className="page-width pt-8 pb-14 sm:pt-12 sm:pb-20">
        <PageHeader title={t('app:nav.features')} lead={t('features.lead')} />
        <div className="space-y-12">
          <FeatureGrid />
          <OrganisationFeatures />
        </div>
      </div>
      <Benefits />
    </>
  );
}
