import type { ThingView } from '@reunion/contracts';
import { useTranslation } from 'react-i18next';

interface List {
  count: number;
  lines: { thing: ThingView }[];
}

/** A list counts the contents of a bag, which the clerk neither scanned nor selected. */
export function useTotalFact({ count, lines }: List): [label: string, value: string] {
  const { t } = useTranslation('stock');
  const ids = new Set(lines.map(({ thing }) => thing.id));
  const inside = lines.filter(
    ({ thing }) => thing.containerId && ids.has(thing.containerId),
  ).length;
  return [t('total'), inside > 0 ? t('totalWithContents', { total: count, inside }) : `${count}`];
}
