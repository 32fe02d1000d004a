import type { CaseView } from '@reunion/contracts';
import { useViewer } from '@reunion/plugin-sdk/web';
import { Checkbox, FieldGroup } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { CaseDialog, type CaseEditorProps } from './case-dialog.tsx';
import { WithStaff } from './with-staff.tsx';

export function namesOf({ restrictedTo }: CaseView): string | undefined {
  return restrictedTo?.map(({ name }) => name).join(', ');
}

function Consequences({ file, named }: { file: CaseView; named: string[] }): ReactNode {
  const { t } = useTranslation('cases');
  const { report, alert, owner } = file;
  const sentences = [
    t('restrict.means.only'),
    t('restrict.means.whole'),
    report.audience !== 'staff' && t('restrict.means.unlisted'),
    alert && t('restrict.means.alert'),
    owner && !named.includes(owner.id) && t('restrict.means.owner', { name: owner.name }),
  ];
  return (
    <ul className="list-disc space-y-1.5 rounded-xl bg-paper p-3.5 pl-8 wrap-anywhere">
      {sentences.map((sentence) => sentence && <li key={sentence}>{sentence}</li>)}
    </ul>
  );
}

export function RestrictDialog(props: CaseEditorProps): ReactNode {
  const { t } = useTranslation('cases');
  const { file } = props;
  const myId = useViewer().user?.id;
  const [named, setNamed] = useState(
    file.restrictedTo?.map(({ id }) => id) ?? [
      ...new Set([myId ?? [], file.owner?.id ?? []].flat()),
    ],
  );

  return (
    <CaseDialog
      {...props}
      title={t('restrict.question')}
      action={t(file.restrictedTo ? 'save' : 'restrict.action')}
      current={namesOf(file) ?? t('restrict.everyone')}
      changes={{ restrictedTo: named }}
      done={t('restrict.done')}
    >
      {(errorOf) => (
        <>
          <Consequences file={file} named={named} />
          <FieldGroup
            name="restrictedTo"
            label={t('restrict.who')}
            hint={t('restrict.whoHint')}
            error={errorOf('restrictedTo')}
          >
            <WithStaff>
              {(staff) =>
                staff.map(({ id, name }) => (
                  <Checkbox
                    key={id}
                    label={id === myId ? t('me', { name }) : name}
                    checked={named.includes(id)}
                    disabled={id === myId}
                    onChange={({ target }) =>
                      setNamed(target.checked ? [...named, id] : named.filter((one) => one !== id))
                    }
                  />
                ))
              }
            </WithStaff>
          </FieldGroup>
        </>
      )}
    </CaseDialog>
  );
}

export function LiftDialog(props: CaseEditorProps): ReactNode {
  const { t } = useTranslation('cases');
  return (
    <CaseDialog
      {...props}
      title={t('restrict.lift.question')}
      action={t('restrict.lift.label')}
      current={namesOf(props.file) ?? t('restrict.everyone')}
      changes={{ restrictedTo: null }}
      done={t('restrict.lift.done')}
    >
      {() => <p>{t('restrict.lift.means')}</p>}
    </CaseDialog>
  );
}
