import { type RefObject, useEffect, useRef } from 'react';

function isUnclaimed(focused: Element | null): boolean {
  return focused === document.body || focused?.id === 'main';
}

/** Keeps the focus on the entry in view, where the keys work and a screen reader reads on. */
export function useEntryFocus(id: string | undefined): RefObject<HTMLElement | null> {
  const ref = useRef<HTMLElement>(null);

  useEffect(() => {
    const entry = ref.current;
    const focused = document.activeElement;
    // A list that reloads must not call someone away from the menu.
    if (!isUnclaimed(focused) && !focused?.closest('[data-queue]')) return;
    entry?.focus({ preventScroll: true });
    if (entry && entry.getBoundingClientRect().top < 0) window.scrollTo(0, 0);
  }, [id]);

  // A new page is given the focus after this effect, and a button may vanish while it has it.
  useEffect(() =>
    queueMicrotask(() => {
      if (isUnclaimed(document.activeElement)) ref.current?.focus({ preventScroll: true });
    }),
  );

  return ref;
}
