import { useViewer } from '@reunion/plugin-sdk/web';
import { ButtonLink, EmptyState, useDocumentTitle } from '@reunion/ui';
import { Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { leadingTo } from '../accounts/destination.ts';

export function DeadLink(): ReactNode {
  const { t } = useTranslation(['guest', 'app']);
  const { user } = useViewer();
  useDocumentTitle(t('dead.title'));
  return (
    <EmptyState as="h1" icon={Unlink} title={t('dead.title')} description={t('dead.text')}>
      {!user && <ButtonLink to={leadingTo('/signin', '/dash')}>{t('signIn')}</ButtonLink>}
      <ButtonLink to="/contact" variant="secondary">
        {t('app:offered.contact')}
      </ButtonLink>
    </EmptyState>
  );
}
