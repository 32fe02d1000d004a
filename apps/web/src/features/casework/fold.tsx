import { Badge } from '@reunion/ui';
import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';

interface FoldProps {
  title: string;
  /** A count, which is left out if it is zero, or a badge of its own. */
  badge?: ReactNode;
  /** Something in it waits for a decision. It then opens by itself, and stays open. */
  due?: boolean;
  children: ReactNode;
}

/** A part of the case. What is inside is not drawn until it is first opened. */
export function Fold({ title, badge, due = false, children }: FoldProps): ReactNode {
  const [opened, setOpened] = useState(due);
  if (due && !opened) setOpened(true);

  return (
    <details open={opened} onToggle={() => setOpened(true)}>
      <summary className="flex min-h-12 cursor-pointer list-none items-center gap-2 rounded-xl px-3 font-semibold sm:px-4 dense:min-h-10">
        <ChevronRight className="size-4 shrink-0 text-edge [[open]>summary>&]:rotate-90" />
        <span className="min-w-0 wrap-anywhere">{title}</span>
        {typeof badge === 'number'
          ? badge > 0 && <Badge tone={due ? 'warning' : 'neutral'}>{badge}</Badge>
          : badge}
      </summary>
      {opened && <div className="space-y-3 px-3 pb-4 sm:px-4">{children}</div>}
    </details>
  );
}
