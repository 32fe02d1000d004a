import { SelectField } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { CaseDialog, type CaseEditorProps } from './case-dialog.tsx';
import { WithStaff } from './with-staff.tsx';

export function AssignDialog(props: CaseEditorProps): ReactNode {
  const { t } = useTranslation('cases');
  const { owner, restrictedTo, report } = props.file;
  const [ownerId, setOwnerId] = useState(owner?.id ?? '');

  return (
    <CaseDialog
      {...props}
      title={t('owner.question')}
      action={t('save')}
      current={owner?.name ?? t('owner.nobody')}
      changes={{ ownerId: ownerId || null }}
      done={t('owner.saved')}
    >
      {(errorOf) => (
        <WithStaff>
          {(staff) => (
            <SelectField
              name="ownerId"
              label={t('owner.title')}
              hint={report.urgent && t('owner.urgentHint')}
              error={errorOf('ownerId')}
              value={ownerId}
              onChange={({ target }) => setOwnerId(target.value)}
            >
              <option value="">{t('owner.nobody')}</option>
              {(restrictedTo ?? staff).map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </SelectField>
          )}
        </WithStaff>
      )}
    </CaseDialog>
  );
}
