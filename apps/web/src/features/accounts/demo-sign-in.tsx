import { DEMO_PASSWORD, DEMO_ROLES, demoAddress } from '@reunion/contracts/demo';
import { api, isProblem, usePortal } from '@reunion/plugin-sdk/web';
import { Button, Notice } from '@reunion/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AccountFailure } from './account-failure.tsx';
import { changeViewer } from './change-viewer.ts';
import { useWantedPage } from './destination.ts';
import { useSecondStep } from './use-second-step.ts';

/** Each button only types the published password, so it opens nothing that the form does not. */
export default function DemoSignIn(): ReactNode {
  const { t } = useTranslation('demo');
  const queryClient = useQueryClient();
  const { slug } = usePortal();
  const secondStep = useSecondStep(useWantedPage());
  const signIn = useMutation({
    mutationFn: (email: string) =>
      api('POST /sessions', { body: { email, password: DEMO_PASSWORD } }).then(
        ({ user }) => changeViewer(queryClient, user),
        secondStep,
      ),
  });

  return (
    <section aria-labelledby="demo-title" className="mb-6 space-y-3 border-b border-line pb-6">
      <h2 id="demo-title" className="text-lg heading">
        {t('title')}
      </h2>
      {DEMO_ROLES.toReversed().map((role) => {
        const email = demoAddress(role, slug);
        return (
          <div key={role}>
            <Button
              variant="secondary"
              className="w-full"
              aria-describedby={`demo-${role}`}
              busy={signIn.isPending && signIn.variables === email}
              onClick={() => signIn.isPending || signIn.mutate(email)}
            >
              {t(`${role}.button`)}
            </Button>
            <p id={`demo-${role}`} className="mt-1 text-center text-sm text-muted">
              {t(`${role}.hint`)}
            </p>
          </div>
        );
      })}
      {signIn.isError && isProblem(signIn.error, 'invalid_credentials', 'account_disabled') ? (
        <Notice tone="danger">{t('changed', { email: signIn.variables })}</Notice>
      ) : (
        <AccountFailure error={signIn.error} />
      )}
    </section>
  );
}
