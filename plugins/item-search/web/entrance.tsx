import { usePortal } from '@reunion/plugin-sdk/web';
import { ActionCard } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import { PackageSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { abilitiesQuery } from './queries.ts';

/** With `words`, it carries a keyword search over. */
export default function Entrance({ words }: { words?: string }): ReactNode {
  const { t } = useTranslation('item-search');
  const enabled = usePortal().subjects.includes('item');
  if (!useQuery({ ...abilitiesQuery, enabled }).data?.words || !enabled) return null;

  if (!words) {
    return (
      <ActionCard
        to="/search/items"
        icon={PackageSearch}
        title={t('title')}
        description={t('card')}
      />
    );
  }
  return (
    <div className="mt-6 max-w-xl">
      <ActionCard
        to={`/search/items?${String(new URLSearchParams({ q: words }))}`}
        icon={PackageSearch}
        title={t('byMeaning.title')}
        description={t('byMeaning.text')}
      />
    </div>
  );
}
