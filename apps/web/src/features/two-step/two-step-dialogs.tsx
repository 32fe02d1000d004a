import type { UserView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { Button, Dialog, toast } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ProofForm } from './proof-form.tsx';
import { useTwoStepWritten } from './queries.ts';
import { RecoveryCodes } from './recovery-codes.tsx';

interface DialogProps {
  user: UserView;
  onClose: () => void;
}

export function NewCodesDialog({ user, onClose }: DialogProps): ReactNode {
  const { t } = useTranslation(['people', 'ui']);
  const written = useTwoStepWritten();
  const [codes, setCodes] = useState<string[]>();
  return (
    <Dialog
      title={t(codes ? 'recovery.saveTitle' : 'recovery.renew')}
      onClose={onClose}
      actions={
        <Button variant={codes ? 'primary' : 'quiet'} className="flex-1" onClick={onClose}>
          {t(codes ? 'recovery.saved' : 'ui:close')}
        </Button>
      }
    >
      <p>{t(codes ? 'recovery.lead' : 'recovery.renewWarning')}</p>
      {codes ? (
        <RecoveryCodes codes={codes} />
      ) : (
        <ProofForm
          user={user}
          submitLabel={t('continue')}
          send={(body) => api('POST /me/two-step/recovery-codes', { body })}
          onSent={({ recoveryCodes }) => written().then(() => setCodes(recoveryCodes))}
        />
      )}
    </Dialog>
  );
}

export function TurnOffDialog({ user, onClose }: DialogProps): ReactNode {
  const { t } = useTranslation(['people', 'ui']);
  const written = useTwoStepWritten();

  async function finish(): Promise<void> {
    await written();
    toast(t('twoStep.isOff'));
    onClose();
  }

  return (
    <Dialog
      title={t('twoStep.turnOffQuestion')}
      onClose={onClose}
      actions={
        <Button variant="quiet" className="flex-1" onClick={onClose}>
          {t('ui:close')}
        </Button>
      }
    >
      <ProofForm
        user={user}
        submitLabel={t('turnOff')}
        send={(body) => api('POST /me/two-step/off', { body })}
        onSent={finish}
      />
    </Dialog>
  );
}
