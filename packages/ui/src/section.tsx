import { type ReactNode, useId } from 'react';

interface SectionProps {
  title: string;
  /** Sits at the far end of the heading's line. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Section({ title, aside, children }: SectionProps): ReactNode {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId}>
      <div className="mb-4 flex flex-wrap items-center justify-between gap-x-4 dense:mb-2.5">
        <h2 id={titleId} className="text-2xl heading dense:text-base">
          {title}
        </h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
