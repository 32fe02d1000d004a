import type { UserView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { Button, Loading, Notice, Skeleton, useErrorText } from '@reunion/ui';
import { serverFieldError } from '@reunion/ui/form';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { changeViewer } from './change-viewer.ts';
import { CodeForm } from './code-form.tsx';

interface PhoneCodeProps {
  /** As it was typed. Its code is asked for when this appears, and when the number changes. */
  phone: string;
  /** For an account that is new, or has no name yet. */
  name?: { firstName: string; lastName: string };
  /** Where a sign-in leads if it has to go on elsewhere: by e-mail, or with a second step. */
  wanted?: string;
  /** A new viewer gets a new layout, which unmounts the page: keep no next step in its state. */
  onSignedIn: () => void;
  onChangeNumber?: () => void;
}

/** Signs in by a texted code without leaving the page. Render it outside any other form. */
export function PhoneCode(props: PhoneCodeProps): ReactNode {
  const { phone, name, wanted, onSignedIn, onChangeNumber } = props;
  const { t } = useTranslation(['accounts', 'ui']);
  const queryClient = useQueryClient();
  const errorText = useErrorText();
  const {
    mutate: ask,
    data: pending,
    error,
  } = useMutation({
    mutationFn: (number: string) => api('POST /phone-codes', { body: { phone: number, ...name } }),
  });
  useEffect(() => {
    // Each text is paid for, so a mount that React undoes at once must send none.
    const timer = window.setTimeout(() => ask(phone));
    return () => window.clearTimeout(timer);
  }, [ask, phone]);

  function enter(user: UserView): void {
    changeViewer(queryClient, user);
    onSignedIn();
  }

  function content(): ReactNode {
    if (pending) {
      return <CodeForm pending={pending} wanted={wanted} onVerified={enter} />;
    }
    if (error) {
      const wrongNumber = serverFieldError(error, 'phone');
      return (
        <>
          <Notice tone="danger" title={t('code.notAsked')}>
            {wrongNumber ?? errorText(error)}
          </Notice>
          {!wrongNumber && <Button onClick={() => ask(phone)}>{t('ui:tryAgain')}</Button>}
        </>
      );
    }
    return (
      <Loading>
        <Skeleton className="h-48" />
      </Loading>
    );
  }

  return (
    <div className="grid grid-cols-1 gap-4">
      {content()}
      {onChangeNumber && (
        <Button variant="secondary" onClick={onChangeNumber}>
          {t('code.changeNumber')}
        </Button>
      )}
    </div>
  );
}
