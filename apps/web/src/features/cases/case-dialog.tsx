import type { CaseChanges, CaseView } from '@reunion/contracts';
import { isProblem } from '@reunion/plugin-sdk/web';
import { ActionDialog, Notice, toast } from '@reunion/ui';
import { serverFieldError } from '@reunion/ui/form';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useCaseChanged } from '../decisions/queries.ts';
import { patchCase } from './queries.ts';

export interface CaseEditorProps {
  file: CaseView;
  onClose: () => void;
}

interface CaseDialogProps extends CaseEditorProps {
  title: string;
  action: string;
  /** What the case says now of the part that is being changed. */
  current: string;
  changes: CaseChanges;
  done: string;
  children: (errorOf: (field: string) => string | undefined) => ReactNode;
}

/** Saves over the version that it opened with. If a colleague was first, it shows theirs and keeps the input. */
export function CaseDialog(props: CaseDialogProps): ReactNode {
  const { file, current, changes, done, children, ...dialog } = props;
  const { t } = useTranslation('cases');
  const changed = useCaseChanged();
  const [openedWith, setOpenedWith] = useState<number | null>(file.version);
  const saving = useMutation({
    mutationFn: () => patchCase({ id: file.id, version: openedWith ?? file.version }, changes),
    async onSuccess() {
      await changed();
      toast(done);
      dialog.onClose();
    },
    async onError(error) {
      if (!isProblem(error, 'changed_meanwhile', 'not_found')) return;
      await changed();
      setOpenedWith(null);
    },
  });
  const outdated = isProblem(saving.error, 'changed_meanwhile');

  return (
    <ActionDialog
      {...dialog}
      busy={saving.isPending}
      error={outdated ? null : saving.error}
      onSubmit={() => saving.mutate()}
    >
      {children((field) => serverFieldError(saving.error, field))}
      {outdated && (
        <Notice tone="warning" title={t('changed.title')}>
          <p className="wrap-anywhere">{t('changed.now', { current })}</p>
          <p>{t('changed.again')}</p>
        </Notice>
      )}
    </ActionDialog>
  );
}
