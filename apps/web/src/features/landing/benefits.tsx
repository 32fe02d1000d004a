import { usePortal } from '@reunion/plugin-sdk/web';
import { HeartHandshake, ShieldCheck, Smartphone } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { pointsIn } from './points.ts';
import { useSectionWords } from './use-section-words.ts';

const BENEFITS = [
  { name: 'phone', Icon: Smartphone },
  { name: 'private', Icon: ShieldCheck },
  { name: 'people', Icon: HeartHandshake },
] as const;

/** A band as wide as the screen. */
export function Benefits(): ReactNode {
  const { t } = useTranslation('landing');
  const { title, text } = useSectionWords('benefits');
  const { subjects } = usePortal();
  const usual = BENEFITS.filter(({ name }) => name !== 'people' || subjects.includes('person')).map(
    ({ name, Icon }) => ({
      Icon,
      title: t(`benefits.${name}.title`),
      text:
        name === 'private' && subjects.includes('document')
          ? `${t('benefits.private.text')} ${t('benefits.private.documents')}`
          : t(`benefits.${name}.text`),
    }),
  );
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className="bg-accent-deep text-white">
      <div className="page-width py-12 sm:py-16">
        <h2 id={titleId} className="text-2xl heading sm:text-3xl">
          {title}
        </h2>
        <ul className="mt-8 grid grid-cols-1 gap-8 md:grid-cols-[repeat(auto-fit,minmax(12rem,1fr))] md:gap-10">
          {(text ? pointsIn(text) : usual).map(({ Icon, ...point }, index) => (
            <li key={index} className="flex gap-4 md:flex-col md:gap-3">
              <Icon className="size-8 shrink-0 text-sun" strokeWidth={1.5} />
              <div className="min-w-0">
                <h3 className="text-lg font-semibold">{point.title}</h3>
                <p className="mt-1">{point.text}</p>
              </div>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
