import type { CategoryDefinition } from '@reunion/contracts';
import { usePortal } from '@reunion/plugin-sdk/web';
import { useQuery } from '@tanstack/react-query';
import { categoriesQuery } from './queries.ts';

/** Those that are switched on. None until they have loaded. */
export function useOfferedCategories(): CategoryDefinition[] {
  return useQuery(categoriesQuery).data?.filter(({ enabled }) => enabled) ?? [];
}

/** Whether the portal takes neither people nor documents, as at an airport's baggage desk. */
export function useOnlyThings(): boolean {
  return usePortal().subjects.every((subject) => subject === 'item');
}

/** The category that a list is about: the chosen one, or else the only one that is on. */
export function categoryInView(
  categories: CategoryDefinition[],
  chosen: string | undefined,
): CategoryDefinition | undefined {
  const [only, another] = categories.filter(({ key, enabled }) =>
    chosen ? key === chosen : enabled,
  );
  return another ? undefined : only;
}
