import { PageHeader } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ContactPanel } from '../../features/contact/contact-panel.tsx';

export default function ContactPage(): ReactNode {
  const { t } = useTranslation('landing');
  return (
    <div className="page-width py-8 sm:py-12">
      <PageHeader title={t('contact.title')} />
      <ContactPanel />
    </div>
  );
}
