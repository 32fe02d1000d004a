import { ButtonLink, Notice } from '@reunion/ui';
import { ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FormCard } from './form-card.tsx';

interface PortalReadyProps {
  portal: { name: string; url: string };
  /** Of its first admin. */
  email: string;
  children?: ReactNode;
}

export function PortalReady({
  portal: { name, url },
  email,
  children,
}: PortalReadyProps): ReactNode {
  const { t } = useTranslation('operator');
  return (
    <FormCard announce title={t('ready.title', { name })}>
      <Notice tone="success" title={new URL(url).host}>
        {t('ready.next', { email })}
      </Notice>
      <div className="flex flex-wrap gap-3">
        <ButtonLink to={`${url}/dashboardadmin`} icon={ArrowUpRight}>
          {t('ready.open')}
        </ButtonLink>
        {children}
      </div>
    </FormCard>
  );
}
