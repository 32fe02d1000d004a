import type { ReactNode } from 'react';
import { OfficeAddress } from './office-address.tsx';
import { useOpenOffices } from './use-offices.ts';

/** Shows nothing in a portal without offices. */
export function OpenOffices({ children: heading }: { children: ReactNode }): ReactNode {
  const offices = useOpenOffices();
  if (offices.length === 0) return null;
  return (
    <section className="space-y-3">
      {heading}
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,16rem),1fr))] gap-3">
        {offices.map((office) => (
          <li key={office.id} className="rounded-xl border border-line bg-surface p-4">
            <OfficeAddress office={office} />
          </li>
        ))}
      </ul>
    </section>
  );
}
