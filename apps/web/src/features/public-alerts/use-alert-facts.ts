import type { ReportView } from '@reunion/contracts';
import { usePortal } from '@reunion/plugin-sdk/web';
import { useReportWording } from '@reunion/ui';
import { useTranslation } from 'react-i18next';
import { useOccurredText } from '../reports/use-occurred-text.ts';
import { useReportTraits } from '../reports/use-report-traits.ts';

export function useAlertFacts(
  report: ReportView,
): Record<'name' | 'traits' | 'when' | 'where', string> {
  const { t } = useTranslation();
  const { title } = useReportWording();
  const occurred = useOccurredText('short');
  const { publicPlaceDepth } = usePortal();
  // An alert is read far from the village, by people who know only its district.
  const district = report.place.slice(0, publicPlaceDepth).findLast(Boolean);
  const nearest = report.place.slice(publicPlaceDepth).findLast(Boolean);
  return {
    name: title(report),
    traits: useReportTraits(report),
    when: t('publicAlert.lastSeen', { when: occurred(report) }),
    where: [nearest, district].filter(Boolean).join(', '),
  };
}
