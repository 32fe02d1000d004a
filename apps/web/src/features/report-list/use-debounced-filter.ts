import { useEffect, useRef, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useUrlFilters } from './url-filters.ts';

export const TYPING_PAUSE_MS = 350;

/** A filter that follows each key at once, and reaches the address and the server after a pause. */
export function useDebouncedFilter(name: string): [string, (value: string) => void] {
  const { setFilter } = useUrlFilters();
  const applied = useSearchParams()[0].get(name) ?? '';
  const [state, setState] = useState({ applied, typed: applied });
  const timer = useRef<number>(undefined);
  useEffect(() => () => window.clearTimeout(timer.current), []);
  if (state.applied !== applied) setState({ applied, typed: applied });

  function type(typed: string): void {
    setState({ applied, typed });
    window.clearTimeout(timer.current);
    timer.current = window.setTimeout(() => setFilter(name, typed), TYPING_PAUSE_MS);
  }
  return [state.typed, type];
}
