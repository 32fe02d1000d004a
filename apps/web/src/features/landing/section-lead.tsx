import type { ReactNode } from 'react';

export function SectionLead({ text }: { text: string }): ReactNode {
  return text && <p className="mb-5 max-w-2xl whitespace-pre-line text-muted">{text}</p>;
}
