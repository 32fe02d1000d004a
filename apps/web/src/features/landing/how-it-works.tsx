import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Section } from '../shell/section.tsx';

const STEPS = ['report', 'search', 'decide'] as const;

export function HowItWorks(): ReactNode {
  const { t } = useTranslation();
  return (
    <Section title={t('landing.how')}>
      <ol className="mt-6 grid grid-cols-1 gap-7 md:grid-cols-3 md:gap-10">
        {STEPS.map((step, index) => (
          <li key={step} className="flex gap-4">
            <span
              aria-hidden
              className="grid size-10 shrink-0 place-items-center rounded-full bg-accent text-lg heading text-white"
            >
              {index + 1}
            </span>
            <div>
              <h3 className="pt-1.5 text-lg font-semibold">{t(`landing.steps.${step}.title`)}</h3>
              <p className="mt-1 text-muted">{t(`landing.steps.${step}.text`)}</p>
            </div>
          </li>
        ))}
      </ol>
    </Section>
  );
}
