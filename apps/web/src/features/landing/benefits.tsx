import { usePortal } from '@reunion/plugin-sdk/web';
import { HeartHandshake, ShieldCheck, Smartphone } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';

const BENEFITS = [
  { name: 'phone', Icon: Smartphone },
  { name: 'private', Icon: ShieldCheck },
  { name: 'people', Icon: HeartHandshake },
] as const;

/** A band as wide as the screen. */
export function Benefits(): ReactNode {
  const { t } = useTranslation('landing');
  const takesPeople = usePortal().subjects.includes('person');
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className="bg-accent-deep text-white">
      <div className="page-width py-12 sm:py-16">
        <h2 id={titleId} className="text-2xl heading sm:text-3xl">
          {t('benefits.title')}
        </h2>
        <ul className="mt-8 grid grid-cols-1 gap-8 md:auto-cols-fr md:grid-flow-col md:grid-cols-none md:gap-10">
          {BENEFITS.filter(({ name }) => name !== 'people' || takesPeople).map(({ name, Icon }) => (
            <li key={name} className="flex gap-4 md:flex-col md:gap-3">
              <Icon className="size-8 shrink-0 text-sun" strokeWidth={1.5} />
              <div className="min-w-0">
                <h3 className="text-lg font-semibold">{t(`benefits.${name}.title`)}</h3>
                <p className="mt-1">{t(`benefits.${name}.text`)}</p>
              </div>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
