import type { UserView } from '@reunion/contracts';
import { isProblem, usePortal } from '@reunion/plugin-sdk/web';
import {
  ButtonLink,
  ErrorState,
  Loading,
  Notice,
  Skeleton,
  toast,
  useErrorText,
} from '@reunion/ui';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { AccountCard, AccountLink } from '../../features/accounts/account-card.tsx';
import { changeViewer } from '../../features/accounts/change-viewer.ts';
import { CodeForm } from '../../features/accounts/code-form.tsx';
import { leadingTo, useWantedPage } from '../../features/accounts/destination.ts';
import { pendingCodeQuery } from '../../features/accounts/pending-code.ts';

const TITLES = {
  mail: 'code.title',
  text: 'code.titleForPhone',
  either: 'code.titleForEither',
} as const;

export default function VerifyCodePage(): ReactNode {
  const { t } = useTranslation('accounts');
  const errorText = useErrorText();
  const queryClient = useQueryClient();
  const navigate = useNavigate();
  const wanted = useWantedPage();
  const { private: byInvitation, sendsTexts } = usePortal();
  const { data: pending, error, refetch } = useQuery(pendingCodeQuery);

  // Until the server has said where the code went, it may have gone either way.
  const unknown = sendsTexts ? 'either' : 'mail';
  const way = pending ? (pending.phone ? 'text' : 'mail') : unknown;

  async function enter(user: UserView): Promise<void> {
    toast(t('code.verified'));
    // Leave first, or this page would ask again for the code that has just been used up.
    await navigate(leadingTo('/signin', wanted), { replace: true, flushSync: true });
    changeViewer(queryClient, user);
  }

  function content(): ReactNode {
    if (pending) return <CodeForm pending={pending} wanted={wanted} onVerified={enter} />;
    if (isProblem(error, 'no_pending_code', 'code_expired', 'by_invitation')) {
      return (
        <div className="grid gap-5">
          <Notice tone="warning">{errorText(error)}</Notice>
          {!byInvitation && (
            <ButtonLink to={leadingTo('/signup', wanted)}>{t('signUp.submit')}</ButtonLink>
          )}
          <ButtonLink variant="secondary" to={leadingTo('/resetpassword', wanted)}>
            {t('signIn.forgot')}
          </ButtonLink>
        </div>
      );
    }
    if (error) return <ErrorState error={error} onRetry={refetch} />;
    return (
      <Loading>
        <Skeleton className="h-48" />
      </Loading>
    );
  }

  return (
    <AccountCard
      title={t(TITLES[way])}
      lead={pending ? undefined : t(sendsTexts ? 'code.leadForEither' : 'code.lead')}
      footer={
        <AccountLink to="/signin">
          {t(way === 'text' ? 'code.changeNumber' : 'account.backToSignIn')}
        </AccountLink>
      }
    >
      {content()}
    </AccountCard>
  );
}
