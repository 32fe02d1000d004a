import { ChevronRight, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

interface ActionCardProps {
  to: string;
  icon: LucideIcon;
  title: string;
  description: string;
}

export function ActionCard({ to, icon: Icon, title, description }: ActionCardProps): ReactNode {
  return (
    <Link
      to={to}
      className="flex items-center gap-4 card p-4 transition hover:border-accent-mist hover:shadow-raised sm:p-5 dense:gap-3 dense:rounded-xl dense:p-4"
    >
      <span className="grid size-12 shrink-0 place-items-center rounded-xl bg-accent-soft text-accent dense:size-10">
        <Icon className="size-6 dense:size-5" />
      </span>
      <span className="min-w-0 flex-1">
        <span className="block font-semibold">{title}</span>
        <span className="block text-sm text-muted">{description}</span>
      </span>
      <ChevronRight className="size-5 shrink-0 text-edge" />
    </Link>
  );
}
