import { type ReactNode, useEffect } from 'react';
import { Heading } from './heading.tsx';

interface FormCardProps {
  title: string;
  lead?: string;
  /** For the card that replaces a sent form, whose button had the focus and may be far down. */
  announce?: boolean;
  children?: ReactNode;
}

export function FormCard({ title, lead, announce, children }: FormCardProps): ReactNode {
  useEffect(() => {
    if (!announce) return;
    document.getElementById('main')?.focus({ preventScroll: true });
    window.scrollTo(0, 0);
  }, [announce]);

  return (
    <div className="mx-auto max-w-lg card p-5 sm:p-9">
      <Heading title={title} lead={lead} />
      <div className="space-y-4">{children}</div>
    </div>
  );
}
