import { ActionCard, ButtonLink, Section } from '@reunion/ui';
import { Building2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { OrganisationFeatures } from '../../features/landing/feature-grid.tsx';
import { ReunionScene } from '../../features/landing/reunion-scene.tsx';
import { useTabTitle } from '../../features/operator/heading.tsx';
import { usePlatform } from '../../features/operator/queries.ts';

export default function PlatformPage(): ReactNode {
  const { t } = useTranslation(['app', 'operator']);
  const { selfSignUp, demoPortals } = usePlatform();
  useTabTitle(t('platform.title'));
  return (
    <>
      <div className="grid grid-cols-1 items-center gap-12 md:grid-cols-2 md:pt-10">
        <div className="space-y-5">
          <h1 className="text-4xl heading lg:text-5xl">{t('platform.title')}</h1>
          <p className="text-lg text-muted">{t('platform.what')}</p>
          {selfSignUp && (
            <ButtonLink to="/start" size="large">
              {t('operator:start.title')}
            </ButtonLink>
          )}
          <p className="pb-4 text-muted">{t('platform.where')}</p>
          {demoPortals.length > 0 && (
            <Section title={t('platform.demos')}>
              <div className="space-y-3">
                {demoPortals.map(({ name, url }) => (
                  <ActionCard
                    key={url}
                    to={url}
                    icon={Building2}
                    title={name}
                    description={new URL(url).host}
                  />
                ))}
              </div>
            </Section>
          )}
        </div>
        <ReunionScene className="mx-auto w-full max-w-lg" />
      </div>
      <div className="mt-12">
        <OrganisationFeatures />
      </div>
      <p className="mt-12 border-t border-line pt-3">
        <Link to="/console" className="inline-block py-2.5 link">
          {t('operator:console')}
        </Link>
      </p>
    </>
  );
}
