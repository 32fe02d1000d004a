import type { ReportView } from '@reunion/contracts';
import { useDateText } from '@reunion/ui';
import { useTranslation } from 'react-i18next';

/** The day on which someone was last seen or found, with the hour if it is known. */
export function useOccurredText(
  month?: 'long' | 'short',
): (report: Pick<ReportView, 'occurredOn' | 'occurredTime'>) => string {
  const { t } = useTranslation();
  const date = useDateText(month);
  return ({ occurredOn, occurredTime: time }) =>
    time ? t('person.dateAndTime', { date: date(occurredOn), time }) : date(occurredOn);
}
