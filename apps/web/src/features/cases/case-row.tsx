import type { CaseView } from '@reunion/contracts';
import { Button, toast } from '@reunion/ui';
import { type ComponentType, type ReactNode, useState } from 'react';
import type { Choice } from '../decisions/decision.ts';
import { useDecisions } from '../decisions/use-decisions.tsx';
import type { CaseEditorProps } from './case-dialog.tsx';

/** A button that opens a dialog of its own. */
interface Opener {
  label: string;
  Editor: ComponentType<CaseEditorProps>;
}

interface CaseRowProps {
  file: CaseView;
  title: string;
  actions: (Choice | Opener | false)[];
  children: ReactNode;
}

/** One fact of a case, with what can be done about it. */
export function CaseRow({ file, title, actions, children }: CaseRowProps): ReactNode {
  const { take, busy, notice, dialog } = useDecisions({ onDecided: ({ text }) => toast(text) });
  const [opened, setOpened] = useState<Opener>();

  return (
    <div className="grid gap-x-3 py-2.5 first:pt-0 last:pb-0 @md:grid-cols-[7.5rem_minmax(0,1fr)] dense:py-2">
      <dt className="text-muted @md:py-1">{title}</dt>
      <dd className="space-y-2">
        <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1.5 @md:items-start">
          <div className="min-w-0 flex-1 basis-36 wrap-anywhere @md:py-1">{children}</div>
          <div className="flex flex-wrap gap-2 empty:hidden">
            {actions.map(
              (action, position) =>
                action && (
                  // Keyed by position, so that the focus stays put when a label changes.
                  <Button
                    key={position}
                    variant="secondary"
                    size="small"
                    aria-disabled={busy}
                    onClick={() => ('Editor' in action ? setOpened(action) : take(action))}
                  >
                    {action.label}
                  </Button>
                ),
            )}
          </div>
        </div>
        {notice}
        {dialog}
        {opened && <opened.Editor file={file} onClose={() => setOpened(undefined)} />}
      </dd>
    </div>
  );
}
