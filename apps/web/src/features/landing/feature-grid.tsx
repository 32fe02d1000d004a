import { Section } from '@reunion/ui';
import { Building2, ListPlus, MapPin, ScanFace, Shapes, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePhotoSearchOffered } from './use-photo-search-offered.ts';

const FEATURES = [
  { name: 'photo', Icon: ScanFace },
  { name: 'categories', Icon: Shapes },
  { name: 'properties', Icon: ListPlus },
  { name: 'location', Icon: MapPin },
  { name: 'search', Icon: Zap },
  { name: 'tenants', Icon: Building2 },
] as const;

export function FeatureGrid(): ReactNode {
  const { t } = useTranslation('landing');
  const photoSearch = usePhotoSearchOffered();
  return (
    <Section title={t('features.title')}>
      <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 sm:gap-5 lg:grid-cols-3">
        {FEATURES.filter(({ name }) => name !== 'photo' || photoSearch).map(({ name, Icon }) => (
          <li key={name} className="flex gap-4 card p-4 sm:flex-col sm:p-6">
            <span className="grid size-11 shrink-0 place-items-center rounded-xl bg-accent-soft text-accent">
              <Icon className="size-6" strokeWidth={1.6} />
            </span>
            <div className="min-w-0">
              <h3 className="text-lg/snug font-semibold">{t(`features.${name}.title`)}</h3>
              <p className="mt-1 text-muted">{t(`features.${name}.text`)}</p>
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
