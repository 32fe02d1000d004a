import { useDocumentTitle } from '@reunion/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { leadingTo, useWantedPage } from './destination.ts';

interface AccountCardProps {
  title: string;
  lead?: string;
  children: ReactNode;
  footer: ReactNode;
}

export function AccountCard({ title, lead, children, footer }: AccountCardProps): ReactNode {
  useDocumentTitle(title);
  return (
    <div className="mx-auto max-w-lg px-4 py-8 sm:py-14">
      <div className="card p-5 sm:p-9">
        <h1 className="mb-2 text-3xl heading">{title}</h1>
        {lead && <p className="mb-6 text-muted">{lead}</p>}
        {children}
      </div>
      <div className="mt-4 text-center text-muted">{footer}</div>
    </div>
  );
}

/** A link between account screens, which carries the wanted page along. */
export function AccountLink({ to, children }: { to: string; children: string }): ReactNode {
  return (
    <Link to={leadingTo(to, useWantedPage())} className="inline-block py-2.5 link">
      {children}
    </Link>
  );
}
