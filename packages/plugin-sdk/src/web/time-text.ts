import { formatMoment } from '@reunion/contracts/calendar';
import { useTranslation } from 'react-i18next';
import { usePortal } from './portal.ts';

/** Writes out a timestamp as the portal's own clocks showed it. */
export function useTimeText(): (timestamp: string) => string {
  const { language } = useTranslation().i18n;
  const { timeZone, dateOrder } = usePortal();
  return (timestamp) => formatMoment(new Date(timestamp), { language, dateOrder }, timeZone);
}
