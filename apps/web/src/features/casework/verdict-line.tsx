import { Button, ErrorNotice } from '@reunion/ui';
import { useMutation } from '@tanstack/react-query';
import { CircleCheck, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Verdict } from '../decisions/decision.ts';
import { useCaseChanged } from '../decisions/queries.ts';
import { keyProps, Shortcut } from './shortcut.tsx';

interface VerdictLineProps {
  verdict: Verdict | null;
  undoKey?: string;
  onUndone: (verdict: Verdict) => void;
}

/** Announces the last decision. Unlike a toast it stays, so that there is time to undo it. */
export function VerdictLine({ verdict, undoKey, onUndone }: VerdictLineProps): ReactNode {
  const { t } = useTranslation('casework');
  const changed = useCaseChanged();
  const undoing = useMutation({
    mutationFn: async ({ undo }: Verdict) => undo?.(),
    async onSuccess() {
      await changed();
      onUndone({ text: t('undone') });
    },
  });

  return (
    <div className="min-w-0">
      <div className="flex flex-wrap items-center gap-x-3">
        <output className="min-w-0 font-medium text-success wrap-anywhere">
          {verdict && (
            <span className="flex items-center gap-2 py-1">
              <CircleCheck className="size-4 shrink-0" />
              {verdict.text}
            </span>
          )}
        </output>
        {verdict?.undo && (
          <Button
            variant="secondary"
            size="small"
            icon={Undo2}
            busy={undoing.isPending}
            {...keyProps(undoKey)}
            onClick={() => undoing.mutate(verdict)}
          >
            {t('undo')} {undoKey && <Shortcut>{undoKey}</Shortcut>}
          </Button>
        )}
      </div>
      {undoing.variables === verdict && <ErrorNotice error={undoing.error} />}
    </div>
  );
}
