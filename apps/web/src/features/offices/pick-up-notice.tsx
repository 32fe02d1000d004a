import type { PickUp } from '@reunion/contracts';
import { Notice } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { OfficeAddress } from './office-address.tsx';

/** Tells an owner where their thing is, or how it has left. */
export function PickUpNotice({ pickUp }: { pickUp: PickUp }): ReactNode {
  const { t } = useTranslation('returns');
  switch (pickUp.state) {
    case 'ready':
      return (
        <div className="space-y-1 rounded-xl border border-line bg-surface p-4">
          <p className="text-sm text-muted">{t('pickUp.ready')}</p>
          <OfficeAddress office={pickUp.office} />
        </div>
      );
    case 'moving':
    case 'missing':
      return (
        <Notice tone="warning" title={t('pickUp.moving')}>
          {t(`pickUp.${pickUp.state}Text`)}
        </Notice>
      );
    case 'sent': {
      const { carrier, trackingNumber } = pickUp;
      return (
        <Notice title={t('pickUp.sent')}>
          <p className="wrap-anywhere">
            {t('pickUp.carrier', { carrier })}
            {trackingNumber && (
              <span className="block">
                {t('pickUp.tracking')}{' '}
                <span className="font-mono font-bold select-all">{trackingNumber}</span>
              </span>
            )}
          </p>
          <p>{t('pickUp.sentText')}</p>
        </Notice>
      );
    }
    default:
      return (
        <Notice title={t('pickUp.proxy')}>
          <p className="wrap-anywhere">{t('pickUp.proxyText', { name: pickUp.receiverName })}</p>
        </Notice>
      );
  }
}
