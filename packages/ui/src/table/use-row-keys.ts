import { type RefObject, useEffect, useRef } from 'react';

const STEPS: Record<string, number> = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1 };

function controlFor(key: string, scope: Element | undefined): HTMLElement | null | undefined {
  return scope?.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`);
}

function onKey(area: HTMLElement, event: KeyboardEvent): void {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return;
  if (target.closest('form, dialog, select, [data-editor], input:not([type=checkbox])')) return;

  const rows = [...area.querySelectorAll('[data-row]')];
  const position = rows.findIndex((row) => row.contains(target));
  const step = STEPS[key];
  // Enter keeps its own meaning on links and buttons.
  if (key === 'Enter' && !(target instanceof HTMLInputElement)) return;

  const toFocus = step
    ? controlFor('x', rows[position + step])
    : key === '/' && area.querySelector<HTMLElement>('[type=search]');
  const toPress = controlFor(key, key === 'Escape' ? area : rows[position]);
  if (toFocus || toPress) event.preventDefault();
  if (toFocus) toFocus.focus();
  toPress?.click();
}

/**
 * Moves between the `data-row` elements of an area, and presses a row's control by its `data-key`.
 * The keys work only while the focus is inside, so they take nothing from the rest of the page.
 */
export function useRowKeys(): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  const visited = useRef(false);

  useEffect(() => {
    const area = ref.current;
    const listening = new AbortController();
    const { signal } = listening;
    area?.addEventListener('keydown', (event) => onKey(area, event), { signal });
    area?.addEventListener('focusin', () => (visited.current = true), { signal });
    return () => listening.abort();
  }, []);

  // A row that leaves the list would otherwise send the focus back to the top of the page.
  useEffect(() => {
    if (visited.current && document.activeElement === document.body) {
      ref.current?.focus({ preventScroll: true });
    }
  });

  return ref;
}
