import type { ReactNode } from 'react';

export function FormSection({
  title,
  children,
}: {
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="space-y-5 card p-4 sm:p-7 dense:space-y-3 dense:rounded-xl dense:p-5">
      <h2 className="text-xl heading dense:text-base">{title}</h2>
      {children}
    </section>
  );
}

/** Two columns where there is room. */
export function FieldGrid({ children }: { children: ReactNode }): ReactNode {
  return <div className="grid grid-cols-1 gap-5 sm:grid-cols-2 dense:gap-3">{children}</div>;
}
