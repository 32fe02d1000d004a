import type { Audience } from '@reunion/contracts';
import type { ReactNode } from 'react';
import { PrivacyNote } from './privacy-note.tsx';

interface FactProps {
  label: string;
  visibility?: Audience;
  children: ReactNode;
}

export function Fact({ label, visibility = 'public', children }: FactProps): ReactNode {
  return (
    <div className="grid grid-cols-[minmax(0,2fr)_minmax(0,3fr)] gap-4 py-3 dense:py-2">
      <dt className="text-muted">{label}</dt>
      <dd className="whitespace-pre-line">
        {children}
        {visibility !== 'public' && <PrivacyNote audience={visibility} />}
      </dd>
    </div>
  );
}
