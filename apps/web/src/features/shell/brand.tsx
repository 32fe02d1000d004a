import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

export function Brand({ name }: { name: string }): ReactNode {
  return (
    <Link to="/" className="flex min-h-11 min-w-0 items-center gap-2.5 rounded-lg">
      <svg viewBox="0 0 32 32" aria-hidden className="size-9 shrink-0 dense:size-7">
        <rect width="32" height="32" rx="9" className="fill-accent" />
        <g fill="none" strokeWidth="2.4">
          <circle cx="12.5" cy="16" r="6" className="stroke-white" />
          <circle cx="19.5" cy="16" r="6" className="stroke-sun" />
        </g>
      </svg>
      <span className="line-clamp-2 text-lg/tight heading dense:text-sm/tight">{name}</span>
    </Link>
  );
}
