import type { TenantView } from '@reunion/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { StatusBadge } from './status-badge.tsx';
import { UsageFigures } from './usage-figures.tsx';

export function PortalRow({ tenant }: { tenant: TenantView }): ReactNode {
  const { id, name, url, status } = tenant;
  return (
    <li className="relative grid grid-cols-1 gap-x-10 gap-y-3 px-4 py-3 hover:bg-paper lg:grid-cols-3">
      <div>
        <p className="flex flex-wrap items-center gap-x-2">
          <Link
            to={`/console/portals/${id}`}
            className="stretched min-w-0 font-semibold dense:text-sm"
          >
            {name}
          </Link>
          {status !== 'active' && <StatusBadge status={status} />}
        </p>
        <p className="text-sm text-muted">{new URL(url).host}</p>
      </div>
      <div className="lg:col-span-2">
        <UsageFigures tenant={tenant} />
      </div>
    </li>
  );
}
