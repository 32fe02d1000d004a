import { Scale, ShieldCheck, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const LIMITS = [
  ['suggestion', Scale],
  ['reliability', TriangleAlert],
  ['deleted', ShieldCheck],
] as const;

export function Limits(): ReactNode {
  const { t } = useTranslation('face-search');
  return (
    <section className="mt-10 border-t border-line pt-6">
      <h2 className="font-semibold">{t('limits.title')}</h2>
      <ul className="mt-3 space-y-3 text-muted">
        {LIMITS.map(([limit, Icon]) => (
          <li key={limit} className="flex gap-3">
            <Icon className="mt-0.5 size-5 shrink-0 text-accent" strokeWidth={1.75} />
            {t(`limits.${limit}`)}
          </li>
        ))}
      </ul>
    </section>
  );
}
