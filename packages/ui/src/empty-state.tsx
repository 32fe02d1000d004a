import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  /** Use `h1` where the state is the whole page. */
  as?: 'h1' | 'h2' | 'p';
  description?: string;
  /** What the person can do next. */
  children?: ReactNode;
}

export function EmptyState({
  icon: Icon,
  title,
  as: Title = 'p',
  description,
  children,
}: EmptyStateProps): ReactNode {
  return (
    <div className="flex flex-col items-center card px-5 py-10 text-center dense:rounded-xl">
      <span className="grid size-14 place-items-center rounded-full bg-accent-soft text-accent">
        <Icon className="size-7" strokeWidth={1.6} />
      </span>
      <Title className="mt-4 text-xl heading dense:text-base">{title}</Title>
      {description && <p className="mt-1.5 max-w-md text-muted">{description}</p>}
      {children && <div className="mt-5 flex flex-wrap justify-center gap-3">{children}</div>}
    </div>
  );
}
