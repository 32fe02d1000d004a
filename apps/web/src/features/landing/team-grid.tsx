import type { PortalView } from '@reunion/contracts';
import type { ReactNode } from 'react';

function initialsOf(name: string): string {
  const letters = name.match(/(?<=^|\s)\p{L}/gu) ?? [];
  return letters.slice(0, 2).join('').toUpperCase();
}

interface TeamGridProps {
  members: PortalView['team'];
  heading: 'h2' | 'h3';
}

export function TeamGrid({ members, heading: Name }: TeamGridProps): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 sm:gap-5 lg:grid-cols-4">
      {members.map(({ name, role, bio }) => (
        <li key={name + role} className="flex gap-4 card p-4 sm:flex-col sm:p-6">
          <span
            aria-hidden
            className="grid size-14 shrink-0 place-items-center rounded-full bg-accent-soft text-xl heading text-accent-deep"
          >
            {initialsOf(name)}
          </span>
          <div className="min-w-0">
            <Name className="text-lg/snug heading">{name}</Name>
            {role && <p className="text-sm font-semibold text-accent">{role}</p>}
            {bio && <p className="mt-2 text-muted">{bio}</p>}
          </div>
        </li>
      ))}
    </ul>
  );
}
