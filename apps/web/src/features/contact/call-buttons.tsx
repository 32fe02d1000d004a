import type { PortalView } from '@reunion/contracts';
import { Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { telLink } from './contact-links.ts';

export function CallButtons({ numbers }: { numbers: PortalView['emergencyNumbers'] }): ReactNode {
  return (
    <ul className="flex flex-wrap gap-2">
      {numbers.map(({ service, number }) => (
        <li key={`${service} ${number}`} className="max-sm:grow">
          <a
            href={telLink(number)}
            className="flex min-h-12 flex-wrap items-center justify-center gap-x-2 rounded-xl border border-warning bg-white px-3 py-1.5 text-warning hover:bg-paper"
          >
            <Phone className="size-4 shrink-0" />
            {service} <strong>{number}</strong>
          </a>
        </li>
      ))}
    </ul>
  );
}
