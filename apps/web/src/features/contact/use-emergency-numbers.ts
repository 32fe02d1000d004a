import type { PortalView } from '@reunion/contracts';
import { usePortal } from '@reunion/plugin-sdk/web';
import { useTranslation } from 'react-i18next';

/** With each service named in the reader's language. A portal that takes no people has none. */
export function useEmergencyNumbers(): PortalView['emergencyNumbers'] {
  const { t } = useTranslation();
  const { emergencyNumbers, subjects } = usePortal();
  if (!subjects.includes('person')) return [];
  return emergencyNumbers.map(({ service, number }) => ({
    number,
    service:
      service === 'police' || service === 'child-helpline' ? t(`services.${service}`) : service,
  }));
}
