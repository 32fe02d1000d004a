import { usePortal } from '@reunion/plugin-sdk/web';
import { ButtonLink } from '@reunion/ui';
import { HandHeart, Megaphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { LanguageLinks } from '../language/language-links.tsx';
import { DIRECTIONS } from '../reports/vocabulary.ts';
import { HeroPicture } from './hero-picture.tsx';
import { HomeSearch } from './home-search.tsx';
import { useOwnText } from './use-own-text.ts';
import { usePhotoSearchOffered } from './use-photo-search-offered.ts';

const ICONS = { lost: Megaphone, found: HandHeart };

function useHeroWords(): { headline: string; text: string } {
  const { t } = useTranslation('landing');
  const { hero, subjects } = usePortal();
  const ownText = useOwnText();
  const takesPeople = subjects.includes('person');
  const onlyPeople = takesPeople && subjects.length === 1;
  const withPeople = onlyPeople ? 'hero.introOnlyPeople' : 'hero.intro';
  return {
    headline: ownText(hero.headline) || t(onlyPeople ? 'hero.titleOnlyPeople' : 'hero.title'),
    text: ownText(hero.text) || t(takesPeople ? withPeople : 'hero.introWithoutPeople'),
  };
}

/** The task comes before any words about it, so that it fits a small phone's first screen. */
export function Hero(): ReactNode {
  const { t } = useTranslation('landing');
  const { subjects, brandFiles, private: isPrivate } = usePortal();
  const { headline, text } = useHeroWords();
  const photoSearch = usePhotoSearchOffered();
  const takesGuests = !isPrivate && subjects.length > 0;
  return (
    <div className="grid grid-cols-1 items-center gap-x-10 gap-y-6 md:grid-cols-[minmax(0,3fr)_minmax(0,2fr)] lg:gap-x-20">
      <div>
        <h1 className="mb-5 text-3xl/[1.1] heading sm:mb-7 lg:text-5xl/[1.05]">{headline}</h1>
        <HomeSearch />
        {takesGuests && (
          <div className="mt-3 grid grid-cols-2 gap-3 sm:mt-4 sm:gap-4">
            {DIRECTIONS.map((direction) => (
              <ButtonLink
                key={direction}
                to={`/post?direction=${direction}`}
                size="large"
                icon={ICONS[direction]}
                className="max-sm:px-2 sm:min-h-16"
              >
                {t(`hero.${direction}`)}
              </ButtonLink>
            ))}
          </div>
        )}
        <div className="mt-2">
          <LanguageLinks />
        </div>
        <p className="mt-2 whitespace-pre-line text-muted sm:text-lg">{text}</p>
        {takesGuests && (
          <div className="flex flex-wrap gap-x-5 *:py-2.5">
            {subjects.includes('document') && (
              <Link to="/founddoc" className="link">
                {t('hero.card')}
              </Link>
            )}
            {photoSearch && (
              <Link to="/search/photo" className="link">
                {t('hero.photo')}
              </Link>
            )}
            <Link to="/signup" className="link">
              {t('hero.signUp')}
            </Link>
          </div>
        )}
      </div>
      <HeroPicture
        className={`mx-auto w-full max-w-md ${brandFiles.hero ? '' : 'max-md:hidden'}`}
      />
    </div>
  );
}
