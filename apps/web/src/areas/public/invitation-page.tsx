import type { Invitee } from '@reunion/contracts';
import { api, isProblem, useViewer, viewerQuery } from '@reunion/plugin-sdk/web';
import { Button, ErrorNotice, ErrorState, Loading, Notice, Skeleton, toast } from '@reunion/ui';
import { skipToken, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { AccountCard, AccountLink } from '../../features/accounts/account-card.tsx';
import { loginOf } from '../../features/accounts/account-names.ts';
import { useEnter } from '../../features/accounts/use-enter.ts';
import { JoinForm } from '../../features/invitations/join-form.tsx';
import { useLinkSecret } from '../../features/shell/use-link-secret.ts';
import { SignOnButton } from '../../features/sign-on/sign-on-button.tsx';

export default function InvitationPage(): ReactNode {
  const { t } = useTranslation(['people', 'accounts']);
  const queryClient = useQueryClient();
  const navigate = useNavigate();
  const enter = useEnter();
  const { user } = useViewer();
  const secret = useLinkSecret() ?? '';
  const [accepted, setAccepted] = useState(false);
  const {
    data: offer,
    error,
    refetch,
  } = useQuery({
    queryKey: ['invitation', secret],
    queryFn:
      secret && !accepted ? () => api('POST /invitation/read', { body: { secret } }) : skipToken,
  });
  const accept = useMutation({
    mutationFn: (account?: Invitee) =>
      api('POST /invitation/accept', { body: { secret, account } }),
    async onSuccess(answer) {
      setAccepted(true);
      toast(t('invitation.accepted'));
      if (answer.user) return enter({ user: answer.user });
      await queryClient.invalidateQueries(viewerQuery);
      return navigate('/signin', { replace: true });
    },
  });

  function content(): ReactNode {
    if (!secret || isProblem(error, 'link_invalid')) {
      return <Notice tone="warning">{t('invitation.invalid')}</Notice>;
    }
    if (!offer && error) return <ErrorState error={error} onRetry={refetch} />;
    if (!offer || accepted) {
      return (
        <Loading>
          <Skeleton className="h-64" />
        </Loading>
      );
    }
    if (offer.hasAccount) {
      return (
        <div className="grid gap-5">
          <p>{t('invitation.hasAccount', { email: offer.email })}</p>
          <ErrorNotice error={accept.error} />
          <Button busy={accept.isPending} onClick={() => accept.mutate(undefined)}>
            {t('invitation.accept')}
          </Button>
        </div>
      );
    }
    return (
      <>
        {user && (
          <div className="mb-5">
            <Notice>{t('invitation.signedIn', { email: loginOf(user) })}</Notice>
          </div>
        )}
        <SignOnButton />
        <JoinForm
          email={offer.email}
          busy={accept.isPending}
          failure={accept.error}
          onSubmit={accept.mutate}
        />
      </>
    );
  }

  return (
    <AccountCard
      title={t('invitation.title')}
      lead={
        offer ? t(`invitation.as.${offer.role}`, { name: offer.invitedBy }) : t('invitation.lead')
      }
      footer={<AccountLink to="/signin">{t('accounts:signIn.title')}</AccountLink>}
    >
      {content()}
    </AccountCard>
  );
}
