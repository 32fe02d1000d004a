import { usePortal } from '@reunion/plugin-sdk/web';
import { ButtonLink, PageHeader } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AboutText } from '../../features/landing/about-text.tsx';
import { Benefits } from '../../features/landing/benefits.tsx';
import { HeroPicture } from '../../features/landing/hero-picture.tsx';

export default function AboutPage(): ReactNode {
  const { t } = useTranslation(['pages', 'app', 'landing']);
  const { name } = usePortal();
  return (
    <>
      <div className="grid page-width grid-cols-1 items-start gap-10 py-8 sm:py-16 md:grid-cols-[minmax(0,3fr)_minmax(0,2fr)] lg:gap-16">
        <div>
          <PageHeader title={t('about.title', { portal: name })} />
          <AboutText />
          <div className="mt-7 grid gap-3 sm:flex sm:flex-wrap">
            <ButtonLink to="/products">{t('app:nav.browse')}</ButtonLink>
            <ButtonLink to="/contact" variant="secondary">
              {t('landing:contact.title')}
            </ButtonLink>
          </div>
        </div>
        <HeroPicture className="mx-auto w-full max-w-md" />
      </div>
      <Benefits />
    </>
  );
}
