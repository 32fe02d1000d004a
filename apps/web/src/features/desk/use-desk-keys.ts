import { type RefObject, useEffect, useRef } from 'react';

const ARROWS: Record<string, string> = { ArrowDown: 'j', ArrowUp: 'k' };
const MOVES = new Set(Object.values(ARROWS));

function onKey(area: HTMLElement, event: KeyboardEvent): void {
  const { target, ctrlKey, metaKey, altKey, repeat, isComposing } = event;
  if (ctrlKey || metaKey || altKey || isComposing || !(target instanceof Element)) return;
  if (area.querySelector('dialog[open]')) return;

  if (target.matches('textarea, select, input:not([type=radio])')) {
    if (event.key === 'Escape') area.querySelector<HTMLElement>('[data-entry]')?.focus();
    return;
  }
  // Among radio buttons the arrows keep their own meaning.
  const key = (!target.matches('input') && ARROWS[event.key]) || event.key.toLowerCase();
  const control = area.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`);
  // A key that is held down may run through the list, but must not decide one entry after another.
  if (!control || (repeat && !MOVES.has(key))) return;

  event.preventDefault();
  if (control.matches('textarea, input')) control.focus();
  control.click();
}

/**
 * Presses the control whose `data-key` is typed. The keys work only while the focus is in the
 * area and not in a text, so they take nothing from the rest of the page.
 */
export function useDeskKeys(): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const area = ref.current;
    const listening = new AbortController();
    area?.addEventListener('keydown', (event) => onKey(area, event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return ref;
}
