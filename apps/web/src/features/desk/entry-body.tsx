import type { ComponentProps, ReactNode } from 'react';
import { DecisionBar } from '../casework/decision-bar.tsx';

type EntryBodyProps = ComponentProps<typeof DecisionBar> & { children: ReactNode };

/** What there is to weigh, above the decisions, which a wide screen keeps in sight. */
export function EntryBody({ children, ...decisions }: EntryBodyProps): ReactNode {
  return (
    <>
      <div className="space-y-3 p-4">{children}</div>
      <div className="bottom-0 rounded-b-2xl border-t border-line bg-white p-3 lg:sticky">
        <DecisionBar withKeys {...decisions} />
      </div>
    </>
  );
}
