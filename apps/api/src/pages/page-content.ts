import { type CategoryDefinition, MAX_PAGE_SIZE, type PortalView } from '@reunion/contracts';
import { HOME_LISTS, type PageContent } from '@reunion/contracts/page-content';
import type { CallApi } from '../current-api.ts';

export async function allCategories(api: CallApi, cursor?: string): Promise<CategoryDefinition[]> {
  const { items, nextCursor } = await api('GET /categories', {
    query: { limit: MAX_PAGE_SIZE, cursor },
  });
  return nextCursor ? [...items, ...(await allCategories(api, nextCursor))] : items;
}

export async function homeLists(
  api: CallApi,
  { home, subjects }: PortalView,
  withPeople: boolean,
): Promise<PageContent['lists']> {
  const lists: PageContent['lists'] = {};
  for (const name of ['recent', 'foundPeople'] as const) {
    const query = HOME_LISTS[name];
    if (home.hidden.includes(name) || (query.subject && !subjects.includes(query.subject)))
      continue;
    const page = await api('GET /reports', { query });
    const items = page.items.filter(({ subject }) => withPeople || subject !== 'person');
    lists[name] = { ...page, items };
  }
  return lists;
}

export function listsPeople(lists: PageContent['lists'] = {}): boolean {
  return Object.values(lists).some(({ items }) =>
    items.some(({ subject }) => subject === 'person'),
  );
}
