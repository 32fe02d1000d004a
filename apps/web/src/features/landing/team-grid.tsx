import type { PortalView } from '@reunion/contracts';
import type { ReactNode } from 'react';
import { useOwnText } from './use-own-text.ts';

function initialsOf(name: string): string {
  const letters = name.match(/(?<=^|\s)\p{L}/gu) ?? [];
  return letters.slice(0, 2).join('').toUpperCase();
}

interface TeamGridProps {
  members: PortalView['team'];
  heading: 'h2' | 'h3';
}

export function TeamGrid({ members, heading: Name }: TeamGridProps): ReactNode {
  const ownText = useOwnText();
  const worded = members.map(({ name, role, bio }) => ({
    name,
    role: ownText(role),
    bio: ownText(bio),
  }));
  return (
    <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 sm:gap-5 lg:grid-cols-4">
      {worded.map(({ name, role, bio }, index) => (
        <li key={index} className="flex gap-4 card p-4 sm:flex-col sm:p-6">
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
