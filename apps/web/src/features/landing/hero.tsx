import { usePortal } from '@reunion/plugin-sdk/web';
import { ActionCard, ButtonLink } from '@reunion/ui';
import { IdCard, Megaphone, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { HeroPicture } from './hero-picture.tsx';
import { useOwnText } from './use-own-text.ts';

export function Hero(): ReactNode {
  const { t } = useTranslation();
  const { hero, subjects, private: isPrivate } = usePortal();
  const ownText = useOwnText();
  const intro = subjects.includes('person') ? 'landing.intro' : 'landing.introWithoutPeople';
  return (
    <div className="grid grid-cols-1 items-center gap-10 md:grid-cols-[minmax(0,6fr)_minmax(0,5fr)] lg:gap-16">
      <div>
        <p className="font-semibold text-accent sm:text-lg">{t('landing.tagline')}</p>
        <h1 className="mt-3 text-[2.5rem]/[1.08] heading lg:text-6xl/[1.05]">
          {ownText(hero.headline) || t('landing.title')}
        </h1>
        <p className="mt-5 max-w-xl text-lg/relaxed whitespace-pre-line text-muted">
          {ownText(hero.text) || t(intro)}
        </p>
        {!isPrivate && subjects.length > 0 && (
          <div className="mt-7 grid max-w-xl grid-cols-1 gap-3">
            <ActionCard
              to="/post?direction=lost"
              icon={Megaphone}
              title={t('asGuest.lost')}
              description={t('asGuest.lostHint')}
            />
            {subjects.includes('document') && (
              <ActionCard
                to="/founddoc"
                icon={IdCard}
                title={t('asGuest.card')}
                description={t('asGuest.cardHint')}
              />
            )}
          </div>
        )}
        <div className="mt-7 grid gap-3 sm:flex sm:flex-wrap">
          {!isPrivate && (
            <ButtonLink to="/signup" size="large">
              {t('landing.signUp')}
            </ButtonLink>
          )}
          <ButtonLink to="/products" size="large" variant="secondary" icon={Search}>
            {t('nav.browse')}
          </ButtonLink>
        </div>
      </div>
      <HeroPicture className="mx-auto w-full max-w-lg" />
    </div>
  );
}
