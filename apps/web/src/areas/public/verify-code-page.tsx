import { isProblem, usePortal } from '@reunion/plugin-sdk/web';
import { ButtonLink, ErrorState, Loading, Notice, Skeleton, useErrorText } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AccountCard, AccountLink } from '../../features/accounts/account-card.tsx';
import { CodeForm } from '../../features/accounts/code-form.tsx';
import { leadingTo, useWantedPage } from '../../features/accounts/destination.ts';
import { pendingCodeQuery } from '../../features/accounts/pending-code.ts';

export default function VerifyCodePage(): ReactNode {
  const { t } = useTranslation('accounts');
  const errorText = useErrorText();
  const wanted = useWantedPage();
  const byInvitation = usePortal().private;
  const { data: pending, error, refetch } = useQuery(pendingCodeQuery);

  function content(): ReactNode {
    if (pending) return <CodeForm pending={pending} />;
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
      title={t('code.title')}
      lead={pending ? t('code.leadFor', { email: pending.email }) : t('code.lead')}
      footer={<AccountLink to="/signin">{t('account.backToSignIn')}</AccountLink>}
    >
      {content()}
    </AccountCard>
  );
}
