import { formatMoment } from '@reunion/contracts/calendar';
import { usePortal } from '@reunion/plugin-sdk/web';
import { useTranslation } from 'react-i18next';

/** Writes out a timestamp as the portal's own clocks showed it. */
export function useTimeText(): (timestamp: string) => string {
  const { i18n } = useTranslation();
  const { timeZone } = usePortal();
  return (timestamp) =>
    formatMoment(new Date(timestamp), i18n.language, {
      day: 'numeric',
      month: 'short',
      year: 'numeric',
      hour: '2-digit',
      minute: '2-digit',
      timeZone,
    });
}
