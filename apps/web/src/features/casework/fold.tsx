import { Badge } from '@reunion/ui';
import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';

interface FoldProps {
  title: string;
  count?: number;
  /** Something in it waits for a decision. It then opens by itself, and stays open. */
  due?: boolean;
  children: ReactNode;
}

/** A part of the case. What is inside is neither drawn nor fetched until it is first opened. */
export function Fold({ title, count, due = false, children }: FoldProps): ReactNode {
  const [opened, setOpened] = useState(due);
  if (due && !opened) setOpened(true);

  return (
    <details open={opened} className="group/fold" onToggle={() => setOpened(true)}>
      <summary className="flex min-h-12 cursor-pointer list-none items-center gap-2 rounded-xl px-4 font-semibold dense:min-h-10">
        <ChevronRight className="size-4 shrink-0 text-edge group-open/fold:rotate-90" />
        {title}
        {Boolean(count) && <Badge tone={due ? 'warning' : 'neutral'}>{count}</Badge>}
      </summary>
      {opened && <div className="space-y-4 px-4 pt-1 pb-4">{children}</div>}
    </details>
  );
}
