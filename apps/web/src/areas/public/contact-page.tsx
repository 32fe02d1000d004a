import { PageHeader } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ContactPanel } from '../../features/contact/contact-panel.tsx';
import { OpenOffices } from '../../features/offices/open-offices.tsx';

export default function ContactPage(): ReactNode {
  const { t } = useTranslation(['landing', 'returns']);
  return (
    <div className="page-width py-8 sm:py-12">
      <PageHeader title={t('contact.title')} />
      <div className="space-y-10">
        <ContactPanel />
        <OpenOffices>
          <h2 className="text-2xl heading">{t('returns:offices')}</h2>
        </OpenOffices>
      </div>
    </div>
  );
}
