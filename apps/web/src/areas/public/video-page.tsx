import { PageHeader } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Invitations } from '../../features/landing/invitations.tsx';
import { PortalVideo } from '../../features/landing/portal-video.tsx';

export default function VideoPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="page-width py-8 sm:py-12">
      <PageHeader title={t('nav.video')} />
      <div className="space-y-5">
        <PortalVideo />
        <Invitations />
      </div>
    </div>
  );
}
