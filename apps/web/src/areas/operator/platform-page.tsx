import type { PlatformView } from '@reunion/contracts';
import { ActionCard } from '@reunion/ui';
import { Building2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ReunionScene } from '../../features/landing/reunion-scene.tsx';
import { Brand } from '../../features/shell/brand.tsx';
import { Section } from '../../features/shell/section.tsx';

export function PlatformPage({ platform }: { platform: PlatformView }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="page-width pb-16">
      <header className="flex py-4">
        <Brand name={t('platform.name')} />
      </header>
      <main
        id="main"
        tabIndex={-1}
        className="grid grid-cols-1 items-center gap-12 pt-6 md:grid-cols-2 md:pt-16"
      >
        <div className="space-y-5">
          <h1 className="text-4xl heading lg:text-5xl">{t('platform.title')}</h1>
          <p className="text-lg text-muted">{t('platform.what')}</p>
          <p className="pb-4 text-muted">{t('platform.where')}</p>
          {platform.demoPortals.length > 0 && (
            <Section title={t('platform.demos')}>
              <div className="space-y-3">
                {platform.demoPortals.map(({ name, url }) => (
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
      </main>
    </div>
  );
}
