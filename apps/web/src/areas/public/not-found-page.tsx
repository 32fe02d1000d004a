import { ButtonLink, EmptyState, useDocumentTitle } from '@reunion/ui';
import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function NotFoundPage(): ReactNode {
  const { t } = useTranslation();
  useDocumentTitle(t('notFound.title'));
  return (
    <EmptyState as="h1" icon={Compass} title={t('notFound.title')} description={t('notFound.text')}>
      <ButtonLink to="/products">{t('nav.browse')}</ButtonLink>
    </EmptyState>
  );
}
