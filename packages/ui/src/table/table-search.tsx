import { Search } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { TableUrlState } from './use-table-url-state.ts';

const PAUSE_MS = 350;

/** Searches when typing pauses, or at once on Enter. */
export function TableSearch({
  urlState: { query, change },
}: {
  urlState: TableUrlState;
}): ReactNode {
  const { t } = useTranslation('ui');
  const timer = useRef<number>(undefined);
  // Null while the box shows the address, which it must not do over someone who is typing.
  const [typed, setTyped] = useState<string | null>(null);

  useEffect(() => () => window.clearTimeout(timer.current), []);

  function searchAfter(delay: number, text: string): void {
    setTyped(text);
    window.clearTimeout(timer.current);
    timer.current = window.setTimeout(() => {
      change({ q: text });
      setTyped(null);
    }, delay);
  }

  return (
    <div className="relative w-full sm:w-64">
      <Search className="pointer-events-none absolute top-1/2 left-3 size-4 -translate-y-1/2 text-muted" />
      <input
        type="search"
        aria-label={t('table.search')}
        placeholder={t('table.search')}
        maxLength={200}
        value={typed ?? query.q ?? ''}
        className="min-h-11 w-full rounded-lg border border-edge bg-white pr-3 pl-9 dense:min-h-8"
        onChange={({ target }) => searchAfter(PAUSE_MS, target.value)}
        onKeyDown={({ key, currentTarget }) => {
          if (key === 'Enter') searchAfter(0, currentTarget.value);
        }}
      />
    </div>
  );
}
