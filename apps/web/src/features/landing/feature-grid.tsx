import { usePortal } from '@reunion/plugin-sdk/web';
import { Section } from '@reunion/ui';
import { Building2, ListPlus, MapPin, ScanFace, Shapes, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Point, pointsIn } from './points.ts';
import { usePhotoSearchOffered } from './use-photo-search-offered.ts';
import { useSectionWords } from './use-section-words.ts';

const FOR_VISITORS = [
  { name: 'photo', Icon: ScanFace },
  { name: 'categories', Icon: Shapes },
  { name: 'location', Icon: MapPin },
  { name: 'search', Icon: Zap },
] as const;

const FOR_ORGANISATIONS = [
  { name: 'properties', Icon: ListPlus },
  { name: 'tenants', Icon: Building2 },
] as const;

function PointCards({ points }: { points: Point[] }): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 sm:gap-5 lg:grid-cols-[repeat(auto-fit,minmax(14rem,1fr))]">
      {points.map(({ Icon, title, text }, index) => (
        <li key={index} className="flex gap-4 card p-4 sm:flex-col sm:p-6">
          <span className="grid size-11 shrink-0 place-items-center rounded-xl bg-accent-soft text-accent">
            <Icon className="size-6" strokeWidth={1.6} />
          </span>
          <div className="min-w-0">
            <h3 className="text-lg/snug font-semibold">{title}</h3>
            <p className="mt-1 text-muted">{text}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}

/** What a visitor can do here. */
export function FeatureGrid(): ReactNode {
  const { t } = useTranslation('landing');
  const { title, text } = useSectionWords('features');
  const photoSearch = usePhotoSearchOffered();
  const takesPeople = usePortal().subjects.includes('person');
  const usual = FOR_VISITORS.filter(({ name }) => name !== 'photo' || photoSearch).map(
    ({ name, Icon }) => ({
      Icon,
      title: t(`features.${name}.title`),
      text:
        name === 'categories' && !takesPeople
          ? t('features.categories.textWithoutPeople')
          : t(`features.${name}.text`),
    }),
  );
  return (
    <Section title={title}>
      <PointCards points={text ? pointsIn(text) : usual} />
    </Section>
  );
}

/** For whoever thinks of running a portal, and so not on the home page. */
export function OrganisationFeatures(): ReactNode {
  const { t } = useTranslation('landing');
  const points = FOR_ORGANISATIONS.map(({ name, Icon }) => ({
    Icon,
    title: t(`features.${name}.title`),
    text: t(`features.${name}.text`),
  }));
  return (
    <Section title={t('features.forOrganisations')}>
      <PointCards points={points} />
    </Section>
  );
}
