import type { ThingView } from '@reunion/contracts';
import { useReportWording } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import { categoriesQuery } from '../reports/queries.ts';
import { useCategoryWording } from '../reports/use-category-wording.ts';

type Named = Pick<ThingView, 'title' | 'category' | 'subject' | 'direction'>;

/** Its title, or else its category. A document's title is its holder's name, so it gets both. */
export function useThingName(): (thing: Named) => string {
  const categories = useQuery(categoriesQuery).data;
  const [{ name }, { kind }] = [useCategoryWording(), useReportWording()];
  return (thing) => {
    const category = categories?.find(({ key }) => key === thing.category);
    const what = category ? name(category) : kind(thing);
    if (!thing.title) return what;
    return thing.subject === 'document' ? `${what} · ${thing.title}` : thing.title;
  };
}
