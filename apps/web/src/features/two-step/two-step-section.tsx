import type { UserView } from '@reunion/contracts';
import { api, usePortal } from '@reunion/plugin-sdk/web';
import { Badge, Button, ButtonLink, FormSection } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { leadingTo } from '../accounts/destination.ts';
import { twoStepQuery, useTwoStepWritten } from './queries.ts';
import { NewCodesDialog, TurnOffDialog } from './two-step-dialogs.tsx';

const SET_UP = leadingTo('/two-step', '/profile');

function WhileOn({ user }: { user: UserView }): ReactNode {
  const { t } = useTranslation('people');
  const required = usePortal().twoStepRequired && user.role !== 'user';
  const left = useQuery(twoStepQuery).data?.recoveryCodesLeft;
  const [open, setOpen] = useState<'codes' | 'off'>();
  const dialog = { user, written: useTwoStepWritten(), onClose: () => setOpen(undefined) };

  return (
    <>
      <p className="flex flex-wrap items-center gap-3">
        <Badge tone="success">{t('on')}</Badge>
        {left !== undefined && t('recovery.left', { left })}
      </p>
      <div className="flex flex-wrap gap-2 max-sm:flex-col">
        <Button variant="secondary" onClick={() => setOpen('codes')}>
          {t('recovery.renew')}
        </Button>
        <ButtonLink variant="secondary" to={SET_UP}>
          {t('twoStep.newPhone')}
        </ButtonLink>
        {!required && (
          <Button variant="quiet" onClick={() => setOpen('off')}>
            {t('turnOff')}
          </Button>
        )}
      </div>
      {open === 'codes' && (
        <NewCodesDialog
          {...dialog}
          send={(body) => api('POST /me/two-step/recovery-codes', { body })}
        />
      )}
      {open === 'off' && (
        <TurnOffDialog {...dialog} send={(body) => api('POST /me/two-step/off', { body })} />
      )}
    </>
  );
}

export function TwoStepSection({ user }: { user: UserView }): ReactNode {
  const { t } = useTranslation('people');
  return (
    <FormSection title={t('twoStep.title')}>
      <p className="-mt-3 text-muted dense:-mt-2">
        {t(user.email ? 'twoStep.why.off' : 'twoStep.why.byText')}
      </p>
      {user.twoStep === 'on' ? (
        <WhileOn user={user} />
      ) : (
        <ButtonLink variant="secondary" to={SET_UP} className="max-sm:w-full">
          {t('twoStep.setUp')}
        </ButtonLink>
      )}
    </FormSection>
  );
}
