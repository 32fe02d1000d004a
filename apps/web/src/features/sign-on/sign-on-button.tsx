import { api, usePortal } from '@reunion/plugin-sdk/web';
import { Button, ErrorNotice } from '@reunion/ui';
import { useMutation } from '@tanstack/react-query';
import { Building2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWantedPage } from '../accounts/destination.ts';
import { keepWantedPage } from './wanted-page.ts';

/** Goes above a form with a password. Renders nothing if the portal has no single sign-on. */
export function SignOnButton(): ReactNode {
  const { t } = useTranslation('accounts');
  const { signOnLabel } = usePortal();
  const wanted = useWantedPage();
  const start = useMutation({
    mutationFn: () => api('POST /sign-ons'),
    onSuccess({ url }) {
      keepWantedPage(wanted);
      window.location.assign(url);
    },
  });
  if (!signOnLabel) return null;

  return (
    <div className="mb-5 grid gap-5">
      <Button
        variant="secondary"
        icon={Building2}
        busy={start.isPending}
        onClick={() => start.mutate()}
      >
        {signOnLabel}
      </Button>
      <ErrorNotice error={start.error} />
      <p className="flex items-center gap-3 text-sm text-muted before:h-px before:flex-1 before:bg-line after:h-px after:flex-1 after:bg-line">
        {t('signIn.or')}
      </p>
    </div>
  );
}
