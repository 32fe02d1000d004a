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
  const byStaff = hasRole(useViewer().role, 'staff');
  return { category, direction, byStaff, country, placeLevels, today: todayIn(timeZone) };
}
