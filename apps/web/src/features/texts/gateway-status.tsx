import type { TextingView } from '@reunion/contracts';
import { ButtonLink, FormSection, Notice } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const GATEWAY_PLUGINS = [
  { id: 'kannel', name: 'Kannel' },
  { id: 'africas-talking', name: 'Africa’s Talking' },
];

export function GatewayStatus({ texting }: { texting: TextingView }): ReactNode {
  const { t } = useTranslation('texts');
  const { gateways, outbox } = texting;
  const [carrier, ...spare] = gateways;
  const isOn = (id: string): boolean => gateways.some((gateway) => gateway.id === id);
  const without = outbox ? 'outbox' : 'none';

  return (
    <FormSection title={t('gateway.title')}>
      {carrier ? (
        <Notice tone="success" title={t('gateway.on', { name: carrier.name })}>
          <p>{t('gateway.onMeans')}</p>
          {spare.map(({ id, name }) => (
            <p key={id}>{t('gateway.spare', { name })}</p>
          ))}
          {outbox && <p>{t('gateway.alsoOutbox')}</p>}
        </Notice>
      ) : (
        <Notice tone="warning" title={t(`gateway.${without}`)}>
          {t(`gateway.${without}Means`)}
        </Notice>
      )}
      <div className="flex flex-wrap gap-2">
        {[...gateways, ...GATEWAY_PLUGINS.filter(({ id }) => !isOn(id))].map(({ id, name }) => (
          <ButtonLink key={id} to={`/admin/plugins/${id}`} variant="secondary">
            {t(isOn(id) ? 'gateway.settings' : 'gateway.setUp', { name })}
          </ButtonLink>
        ))}
      </div>
    </FormSection>
  );
}
