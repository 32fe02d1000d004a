import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';

interface NoResultProps {
  title: string;
  hint: string;
  children: ReactNode;
}

/** Lower than an `EmptyState`, since near reports may follow it. */
export function NoResult({ title, hint, children }: NoResultProps): ReactNode {
  return (
    <div data-no-result className="flex gap-4 card p-4 sm:p-6">
      <span className="grid size-12 shrink-0 place-items-center rounded-full bg-accent-soft text-accent max-sm:hidden">
        <SearchX className="size-6" strokeWidth={1.6} />
      </span>
      <div className="min-w-0 flex-1">
        <output className="block text-lg heading">{title}</output>
        <p className="mt-1 text-muted">{hint}</p>
        <div className="mt-4 flex flex-wrap gap-3 max-sm:*:w-full">{children}</div>
      </div>
    </div>
  );
}
