import { CircleCheck, X } from 'lucide-react';
import { type ReactNode, useEffect, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from './button.tsx';
import { classes } from './classes.ts';

const SHOWN_FOR_MS = 5000;

interface Toast {
  text: string;
  atBottom: boolean;
}

let message: Toast | null = null;
let atBottom = false;
let timer: number | undefined;
const listeners = new Set<() => void>();

function show(next: Toast | null): void {
  message = next;
  window.clearTimeout(timer);
  if (next !== null) timer = window.setTimeout(() => show(null), SHOWN_FOR_MS);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Confirms that something worked. A failure belongs beside its cause, where it can stay. */
export function toast(text: string): void {
  show({ text, atBottom });
}

/** Toasts appear top right. Those raised from a screen that calls this appear bottom left. */
export function useToastsAtBottom(wanted = true): void {
  useEffect(() => {
    atBottom = wanted;
    return () => {
      atBottom = false;
    };
  }, [wanted]);
}

export function Toaster(): ReactNode {
  const { t } = useTranslation('ui');
  const shown = useSyncExternalStore(
    subscribe,
    () => message,
    () => null,
  );
  return (
    <output
      className={classes(
        'fixed inset-x-4 z-30',
        shown?.atBottom ? 'bottom-4 sm:right-auto' : 'top-18 sm:left-auto',
      )}
    >
      {shown && (
        <span className="flex items-center gap-3 rounded-2xl border border-line bg-white py-1.5 pr-1.5 pl-4 font-medium shadow-raised">
          <CircleCheck className="size-5 shrink-0 text-success" />
          <span className="min-w-0 flex-1">{shown.text}</span>
          <IconButton icon={X} label={t('close')} onClick={() => show(null)} />
        </span>
      )}
    </output>
  );
}
