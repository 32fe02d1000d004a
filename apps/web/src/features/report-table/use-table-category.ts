import type { CategoryDefinition } from '@reunion/contracts';
import { useQuery } from '@tanstack/react-query';
import { useUrlFilters } from '../report-list/url-filters.ts';
import { categoriesQuery } from '../reports/queries.ts';
import { categoryInView } from '../reports/use-offered-categories.ts';
import { type ReportScreen, SCOPES } from './screens.ts';

interface TableCategory {
  /** All that the screen can list, on or off. */
  categories: CategoryDefinition[];
  /** The one whose properties it offers as columns and filters. */
  category: CategoryDefinition | undefined;
  /** Whether that one was asked for. */
  chosen: boolean;
}

export function useTableCategory(screen: ReportScreen): TableCategory {
  const { subject } = SCOPES[screen];
  const key = useUrlFilters().filters.category;
  const all = useQuery(categoriesQuery).data ?? [];
  const categories = all.filter((category) => !subject || category.subject === subject);
  return { categories, category: categoryInView(categories, key), chosen: Boolean(key) };
}
