import type { Intent, ReportView } from '@reunion/contracts';
import { ActionDialog } from '@reunion/ui';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Consequences } from './consequences.tsx';
import { useCaseChanged } from './queries.ts';
import { type DryRun, useDryRuns } from './use-dry-runs.ts';

export interface DecisionDialogProps extends Omit<ComponentProps<typeof ActionDialog>, 'onSubmit'> {
  intents: Intent[];
  seen: ReportView[];
  onAgree: (runs: DryRun[]) => void;
}

/** Nobody agrees before the consequences are shown, or to what would be refused. */
export function DecisionDialog(props: DecisionDialogProps): ReactNode {
  const { intents, seen, onAgree, action, waiting, onClose, children, ...dialog } = props;
  const { t } = useTranslation('ui');
  const changed = useCaseChanged();
  const dryRuns = useDryRuns(intents);
  const { runs, pending, failure } = dryRuns;
  const refused = runs.length > 0 && runs.every(({ refusal }) => refusal);

  return (
    <ActionDialog
      {...dialog}
      action={refused ? null : action}
      cancelLabel={refused ? t('close') : undefined}
      waiting={waiting || pending || failure !== null}
      onSubmit={() => onAgree(runs)}
      onClose={() => {
        // The screen may have offered it because it is out of date.
        if (refused) void changed();
        onClose();
      }}
    >
      {children}
      <Consequences dryRuns={dryRuns} seen={seen} />
    </ActionDialog>
  );
}
