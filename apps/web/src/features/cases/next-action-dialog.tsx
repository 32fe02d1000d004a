import { todayIn } from '@reunion/contracts/calendar';
import { usePortal } from '@reunion/plugin-sdk/web';
import { TextField, useDateText } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { CaseDialog, type CaseEditorProps } from './case-dialog.tsx';

export function NextActionDialog(props: CaseEditorProps): ReactNode {
  const { t } = useTranslation('cases');
  const dateText = useDateText();
  const today = todayIn(usePortal().timeZone);
  const saved = props.file.nextAction;
  const [nextAction, setNextAction] = useState(saved ?? { text: '', on: today });

  return (
    <CaseDialog
      {...props}
      title={t('next.title')}
      action={t('save')}
      current={saved ? `${saved.text} (${dateText(saved.on)})` : t('next.none')}
      changes={{ nextAction }}
      done={t('next.saved')}
    >
      {(errorOf) => (
        <>
          <TextField
            name="nextActionText"
            label={t('next.what')}
            error={errorOf('nextAction.text')}
            autoComplete="off"
            maxLength={500}
            value={nextAction.text}
            onChange={({ target }) => setNextAction({ ...nextAction, text: target.value })}
          />
          <TextField
            name="nextActionOn"
            type="date"
            label={t('next.when')}
            hint={t('next.whenHint')}
            error={errorOf('nextAction.on')}
            value={nextAction.on}
            onChange={({ target }) => setNextAction({ ...nextAction, on: target.value })}
          />
        </>
      )}
    </CaseDialog>
  );
}
