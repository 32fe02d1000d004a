import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';

/** `useDocumentTitle` names the portal, and the bare domain has none. */
export function useTabTitle(title: string): void {
  const { t } = useTranslation();
  const name = t('platform.name');
  useEffect(() => {
    document.title = `${title} · ${name}`;
  }, [title, name]);
}

interface HeadingProps {
  title: string;
  lead?: string;
  children?: ReactNode;
}

export function Heading({ title, lead, children }: HeadingProps): ReactNode {
  useTabTitle(title);
  return (
    <div className="mb-5 flex flex-wrap items-end justify-between gap-x-4 gap-y-3">
      <div className="min-w-0">
        <h1 className="text-3xl heading dense:text-2xl">{title}</h1>
        {lead && <p className="mt-1.5 max-w-2xl text-muted">{lead}</p>}
      </div>
      {children}
    </div>
  );
}
