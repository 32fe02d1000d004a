import { formatDate, todayIn } from '@reunion/contracts/calendar';
import { usePortal } from '@reunion/plugin-sdk/web';
import { useTranslation } from 'react-i18next';

/** Writes out a moment as the portal's clock showed it. */
export function useTimeText(): (timestamp: string) => string {
  const { i18n } = useTranslation();
  const { timeZone } = usePortal();
  return (timestamp) => {
    const moment = new Date(timestamp);
    const time = moment.toLocaleTimeString(i18n.language, { timeStyle: 'short', timeZone });
    return `${formatDate(todayIn(timeZone, moment), i18n.language)}, ${time}`;
  };
}
