import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';

interface NavItemProps {
  to: string;
  icon: LucideIcon;
  /** Stays marked on the pages beneath its own. */
  nested?: boolean;
  children: string;
}

export function NavItem({ to, icon: Icon, nested, children }: NavItemProps): ReactNode {
  return (
    <li>
      <NavLink
        to={to}
        end={!nested}
        className="flex min-h-12 items-center gap-3 rounded-xl px-3 font-medium text-muted transition-colors hover:bg-sand hover:text-ink aria-[current=page]:bg-accent-soft aria-[current=page]:text-accent-deep lg:min-h-11 lg:gap-2.5 dense:min-h-7.5 dense:rounded-lg dense:px-2.5 dense:py-0.5 dense:leading-4"
      >
        <Icon className="size-5 shrink-0 dense:size-4" />
        {children}
      </NavLink>
    </li>
  );
}
