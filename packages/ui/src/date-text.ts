import { formatDate } from '@reunion/contracts/calendar';
import { usePortal } from '@reunion/plugin-sdk/web';
import { useTranslation } from 'react-i18next';

/** Writes out a calendar date in the reader's language and the portal's order. */
export function useDateText(month: 'long' | 'short' = 'long'): (date: string) => string {
  const { language } = useTranslation('ui').i18n;
  const { dateOrder } = usePortal();
  return (date) => formatDate(date, { language, dateOrder }, month);
}
