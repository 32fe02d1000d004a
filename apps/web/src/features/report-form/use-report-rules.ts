import {
  type CategoryDefinition,
  type Direction,
  hasRole,
  type ReportRules,
  todayIn,
} from '@reunion/contracts';
import { usePortal, useViewer } from '@reunion/plugin-sdk/web';

export function useReportRules(category: CategoryDefinition, direction: Direction): ReportRules {
  const { timeZone, country, placeLevels } = usePortal();
  const { role } = useViewer();
  const [byStaff, byGuest] = [hasRole(role, 'staff'), role === 'visitor'];
  return { category, direction, byStaff, byGuest, country, placeLevels, today: todayIn(timeZone) };
}
