import type { TextLinkView } from '@reunion/contracts';
import { api, isProblem, usePortal, useViewer } from '@reunion/plugin-sdk/web';
import {
  Button,
  ButtonLink,
  ErrorNotice,
  ErrorState,
  Loading,
  Notice,
  Skeleton,
} from '@reunion/ui';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { Mail, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { leadingTo } from '../accounts/destination.ts';
import { telLink } from '../contact/contact-links.ts';
import { PickUpNotice } from '../offices/pick-up-notice.tsx';
import { useIsOutsider } from '../portal/use-is-outsider.ts';
import { useAlertSettingsPath } from '../shell/use-alert-settings-path.ts';

const queryKeyOf = (key: string): string[] => ['text-link', key];

function WayOn({ link: { reference, path, needsSignIn } }: { link: TextLinkView }): ReactNode {
  const { t } = useTranslation('alerts');
  const { user } = useViewer();
  const signInFirst = !user && needsSignIn;
  return (
    <>
      <p>
        {t('text.about')} <strong className="whitespace-nowrap">{reference}</strong>
      </p>
      {path ? (
        <ButtonLink
          size="large"
          className="py-2"
          to={signInFirst ? leadingTo('/signin', path) : path}
        >
          {t(signInFirst ? 'text.signIn' : 'text.open')}
        </ButtonLink>
      ) : (
        <p>{t('text.askStaff')}</p>
      )}
    </>
  );
}

/** Its reader has no case of their own, and asked for it by their areas. */
function AboutAlert({ link: { reference, path, publicAlert } }: { link: TextLinkView }): ReactNode {
  const { t } = useTranslation('alerts');
  const settingsPath = useAlertSettingsPath();
  const stands = publicAlert === 'standing';
  return (
    <>
      <p>{t(stands ? 'text.alert' : 'text.alertEnded', { reference })}</p>
      {stands && path && (
        <ButtonLink size="large" className="py-2" to={path}>
          {t('text.seeAlert')}
        </ButtonLink>
      )}
      <ButtonLink to={settingsPath} variant="secondary" className="py-2">
        {t('text.chooseAreas')}
      </ButtonLink>
    </>
  );
}

function Staff(): ReactNode {
  const { t } = useTranslation('alerts');
  const { phone } = usePortal().contact;
  const outsider = useIsOutsider();
  return (
    <>
      {phone && (
        <ButtonLink to={telLink(phone)} variant="secondary" icon={Phone} className="py-2">
          {t('text.call', { phone })}
        </ButtonLink>
      )}
      {!outsider && (
        <ButtonLink to="/contact" variant="secondary" icon={Mail}>
          {t('broken.contact')}
        </ButtonLink>
      )}
    </>
  );
}

function StopTexts({ linkKey: key, link }: { linkKey: string; link: TextLinkView }): ReactNode {
  const { t } = useTranslation('alerts');
  const queryClient = useQueryClient();
  const { stopped, to } = link;
  const change = useMutation({
    mutationFn: () => api('POST /text-links/stop', { body: { key, stopped: !stopped } }),
    onSuccess: (changed) => queryClient.setQueryData(queryKeyOf(key), changed),
  });
  return (
    <div className="mt-3 grid gap-3 border-t border-line pt-5">
      <p aria-live="polite" className={stopped ? 'font-semibold' : 'text-muted'}>
        {t(stopped ? 'text.stopped' : 'text.sentTo', { to: to.replaceAll(' ', '\u00A0') })}
      </p>
      <ErrorNotice error={change.error} />
      <Button
        variant="secondary"
        className="py-2"
        busy={change.isPending}
        onClick={() => change.mutate()}
      >
        {t(stopped ? 'text.start' : 'text.stop')}
      </Button>
    </div>
  );
}

/** Where the link in a text leads. Anyone may hold the phone, so it shows only what the text is about. */
export function TextLink({ linkKey: key }: { linkKey: string }): ReactNode {
  const { t } = useTranslation('alerts');
  const {
    data: link,
    error,
    refetch,
  } = useQuery({
    queryKey: queryKeyOf(key),
    queryFn: () => api('POST /text-links/open', { body: { key } }),
    enabled: key !== '',
  });

  if (!key || isProblem(error, 'link_invalid', 'invalid_input')) {
    return (
      <>
        <Notice tone="warning" title={t('broken.title')}>
          {t('text.broken')}
        </Notice>
        <Staff />
      </>
    );
  }
  if (link) {
    return (
      <>
        {link.publicAlert ? <AboutAlert link={link} /> : <WayOn link={link} />}
        {link.pickUp && <PickUpNotice pickUp={link.pickUp} />}
        <Staff />
        <StopTexts linkKey={key} link={link} />
      </>
    );
  }
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  return (
    <Loading>
      <Skeleton className="h-48" />
    </Loading>
  );
}
