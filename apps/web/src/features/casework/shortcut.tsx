import type { ReactNode } from 'react';

/** The key of the control that it stands in, which names it to screen readers itself. */
export function Shortcut({ children }: { children: string }): ReactNode {
  return (
    <kbd
      aria-hidden
      className="min-w-4.5 rounded border border-current/40 px-1 text-center font-sans text-xs font-normal max-lg:hidden"
    >
      {children}
    </kbd>
  );
}

export function keyProps(key: string | undefined): Record<string, string | undefined> {
  return { 'data-key': key, 'aria-keyshortcuts': key };
}
