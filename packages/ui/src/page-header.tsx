import { usePortal } from '@reunion/plugin-sdk/web';
import { type ReactNode, useEffect } from 'react';

export function useDocumentTitle(title: string): void {
  const { name } = usePortal();
  useEffect(() => {
    document.title = `${title} · ${name}`;
  }, [title, name]);
}

interface PageHeaderProps {
  title: string;
  lead?: string;
  /** Buttons that act on the whole page. */
  children?: ReactNode;
}

/** A page's one `h1`, which also names the browser tab. */
export function PageHeader({ title, lead, children }: PageHeaderProps): ReactNode {
  useDocumentTitle(title);
  return (
    <div className="mb-6 flex flex-wrap items-end justify-between gap-4 sm:mb-8 dense:mb-5">
      <div className="min-w-0">
        <h1 className="text-3xl heading sm:text-4xl dense:text-2xl">{title}</h1>
        {lead && <p className="mt-2 max-w-2xl text-muted dense:mt-1">{lead}</p>}
      </div>
      {children}
    </div>
  );
}
