import { usePortal } from '@reunion/plugin-sdk/web';
import { ButtonLink } from '@reunion/ui';
import { Mail, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { telLink } from './contact-links.ts';

export function ReachStaff(): ReactNode {
  const { t } = useTranslation('conversations');
  const { phone } = usePortal().contact;
  return (
    <div className="flex flex-wrap gap-2">
      {phone && (
        <ButtonLink to={telLink(phone)} variant="secondary" size="small" icon={Phone}>
          {phone}
        </ButtonLink>
      )}
      <ButtonLink to="/contact" variant="secondary" size="small" icon={Mail}>
        {t('reachStaff')}
      </ButtonLink>
    </div>
  );
}
