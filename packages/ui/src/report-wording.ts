import type { ReportView } from '@reunion/contracts';
import { useTranslation } from 'react-i18next';
import { useDateText } from './date-text.ts';

export interface ReportWording {
  /** As in "Missing person". */
  kind: (report: Pick<ReportView, 'subject' | 'direction'>) => string;
  /** The name, or the kind when the viewer may see no name. */
  title: (report: ReportView) => string;
  date: (calendarDate: string) => string;
  /** As in "Found on 1 March 2026". */
  when: (report: ReportView) => string;
  /** The two narrowest levels, which is how people say where something is. */
  where: (report: ReportView) => string;
}

/** How every screen speaks of a report. */
export function useReportWording(): ReportWording {
  const { t } = useTranslation('ui');

  const kind: ReportWording['kind'] = ({ subject, direction }) =>
    t(`report.kind.${subject}.${direction}`);
  const date = useDateText();

  return {
    kind,
    date,
    title: (report) => report.title || kind(report),
    when: ({ subject, direction, occurredOn }) =>
      subject === 'person' && direction === 'lost'
        ? t('report.missingSince', { date: date(occurredOn) })
        : t(`report.when.${direction}`, { date: date(occurredOn) }),
    where: ({ place }) => place.filter(Boolean).slice(-2).reverse().join(', '),
  };
}
