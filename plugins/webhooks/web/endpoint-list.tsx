import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { EndpointView } from '../endpoints.ts';
import { EndpointBadges, nameOf } from './endpoint-badges.tsx';

interface EndpointListProps {
  endpoints: EndpointView[];
  /** Sits beside the heading. */
  children: ReactNode;
}

export function EndpointList({ endpoints, children }: EndpointListProps): ReactNode {
  const { t } = useTranslation('webhooks');
  return (
    <section className="space-y-2.5">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 className="text-base heading">{t('endpoints')}</h2>
        {children}
      </div>
      <ul className="divide-y divide-line card rounded-xl">
        {endpoints.map((endpoint) => (
          <li key={endpoint.id}>
            <Link to={`?endpoint=${endpoint.id}`} className="group flex items-center gap-3 p-4">
              <span className="min-w-0 flex-1 space-y-1">
                <span className="flex flex-wrap items-center gap-x-2 gap-y-1">
                  <span className="font-semibold group-hover:underline">{nameOf(endpoint)}</span>
                  <EndpointBadges endpoint={endpoint} />
                </span>
                <span className="block truncate text-muted">{endpoint.url}</span>
              </span>
              <ChevronRight className="size-5 shrink-0 text-edge" />
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
