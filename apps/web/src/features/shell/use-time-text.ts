import { usePortal } from '@reunion/plugin-sdk/web';
import { useTranslation } from 'react-i18next';

/** Writes out a timestamp as the portal's own clocks showed it. */
export function useTimeText(): (timestamp: string) => string {
  const { i18n } = useTranslation();
  const { country, timeZone } = usePortal();
  return (timestamp) =>
    new Date(timestamp).toLocaleString(`${i18n.language}-${country}`, {
      dateStyle: 'medium',
      timeStyle: 'short',
      timeZone,
    });
}
