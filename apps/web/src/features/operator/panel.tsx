import { type ReactNode, useId } from 'react';

interface PanelProps {
  title: string;
  lead: string;
  children: ReactNode;
}

export function Panel({ title, lead, children }: PanelProps): ReactNode {
  const titleId = useId();
  return (
    <section
      aria-labelledby={titleId}
      className="grid grid-cols-1 gap-x-10 gap-y-4 card rounded-xl p-4 sm:p-5 lg:grid-cols-3"
    >
      <div>
        <h2 id={titleId} className="text-xl heading dense:text-base">
          {title}
        </h2>
        <p className="mt-1 text-sm text-muted">{lead}</p>
      </div>
      <div className="space-y-3 self-center lg:col-span-2">{children}</div>
    </section>
  );
}
