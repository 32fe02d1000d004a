import { ButtonLink, EmptyState } from '@reunion/ui';
import { CircleOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** Stands where the form of a category that is switched off would be. */
export function NotOffered({ others, as }: { others: boolean; as?: 'h1' }): ReactNode {
  const { t } = useTranslation();
  return (
    <EmptyState as={as} icon={CircleOff} title={t(others ? 'offered.notThis' : 'offered.nothing')}>
      {others && <ButtonLink to="/post">{t('offered.seeOthers')}</ButtonLink>}
      <ButtonLink to="/contact" variant="secondary">
        {t('offered.contact')}
      </ButtonLink>
    </EmptyState>
  );
}
