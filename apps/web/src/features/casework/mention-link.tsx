import type { Mention } from '@reunion/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

export function MentionLink({ mention }: { mention: Mention }): ReactNode {
  return (
    <Link to={`/reports/${mention.id}`} className="min-h-6 min-w-0 link wrap-anywhere">
      {mention.title} <span className="font-mono whitespace-nowrap">{mention.reference}</span>
    </Link>
  );
}
