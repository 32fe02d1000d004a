import type { UserView } from '@reunion/contracts';
import { api, usePortal } from '@reunion/plugin-sdk/web';
import { Button, ButtonLink, Dialog, FormSection, Notice, toast } from '@reunion/ui';
import { Download, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLeave } from '../accounts/logout-button.tsx';
import { Consequences } from '../decisions/consequences.tsx';
import { useDryRuns } from '../decisions/use-dry-runs.ts';
import { ProofForm } from '../two-step/proof-form.tsx';

/** The form comes after the consequences, and not at all if the erasure would be refused. */
function IfErasable({ user, children }: { user: UserView; children: ReactNode }): ReactNode {
  const dryRuns = useDryRuns([{ action: 'erase-account', userId: user.id }]);
  return (
    <>
      <Consequences dryRuns={dryRuns} seen={[]} />
      {dryRuns.runs[0]?.consequences && children}
    </>
  );
}

export function MyData({ user }: { user: UserView }): ReactNode {
  const { t } = useTranslation(['retention', 'decisions', 'ui']);
  const [asking, setAsking] = useState(false);
  const leave = useLeave('own');
  const withPeople = usePortal().subjects.includes('person');
  const close = (): void => setAsking(false);

  return (
    <FormSection title={t('myData.title')}>
      <p className="text-muted">{t('myData.lead')}</p>
      <div className="grid gap-3 sm:flex">
        <ButtonLink reloadDocument to="/api/v1/me/data.zip" variant="secondary" icon={Download}>
          {t('myData.download')}
        </ButtonLink>
        <Button variant="quiet" icon={Trash2} onClick={() => setAsking(true)}>
          {t('myData.erase')}
        </Button>
      </div>
      {asking && (
        <Dialog
          title={t('myData.question')}
          onClose={close}
          actions={
            <Button variant="quiet" className="flex-1" onClick={close}>
              {t('ui:cancel')}
            </Button>
          }
        >
          <Notice tone="warning">
            <p>{t(withPeople ? 'myData.warning' : 'myData.warningWithoutPeople')}</p>
            <p>{t('myData.stays')}</p>
          </Notice>
          <IfErasable user={user}>
            <ProofForm
              user={user}
              submitLabel={t('myData.confirm')}
              send={(body) => api('POST /me/erase', { body })}
              onSent={() => leave().then(() => toast(t('myData.done')))}
            />
          </IfErasable>
        </Dialog>
      )}
    </FormSection>
  );
}
