import { usePortal } from '@reunion/plugin-sdk/web';
import { ButtonLink, CopyField, Notice, Section } from '@reunion/ui';
import { Hash } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export default function Screen(): ReactNode {
  const { t } = useTranslation('ussd');
  const portal = usePortal();
  return (
    <Section title={t('gateway.title')}>
      <div className="space-y-4 card p-4 sm:p-5">
        {portal.private && <Notice tone="warning">{t('gateway.private')}</Notice>}
        <p>{t('gateway.text')}</p>
        <CopyField
          label={t('gateway.address')}
          hint={t('gateway.hint')}
          value={`${location.origin}/api/v1/plugins/ussd/sessions/SECRET`}
        />
        {portal.demo && (
          <ButtonLink to="/ussd" variant="secondary" icon={Hash}>
            {t('entry')}
          </ButtonLink>
        )}
      </div>
    </Section>
  );
}
