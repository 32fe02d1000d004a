import { isProblem } from '@reunion/plugin-sdk/web';
import { Button, ButtonLink, EmptyState, ErrorNotice, useDocumentTitle } from '@reunion/ui';
import { useMutation } from '@tanstack/react-query';
import { CircleCheck, Link2Off, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLinkSecret } from '../shell/use-link-secret.ts';

interface LinkActionProps {
  page: 'off' | 'confirm' | 'renew';
  icon: LucideIcon;
  /** Gives the sentence that says what was done. */
  act: (token: string) => Promise<string>;
  /** Where to go afterwards. */
  children: ReactNode;
}

function Action({
  page,
  icon,
  act,
  token,
  children,
}: LinkActionProps & { token: string }): ReactNode {
  const { t } = useTranslation('alerts');
  const action = useMutation({ mutationFn: () => act(token) });
  useDocumentTitle(t(`${page}.title`));

  if (!token || isProblem(action.error, 'link_invalid', 'invalid_input')) {
    return (
      <EmptyState as="h1" icon={Link2Off} title={t('broken.title')} description={t('broken.text')}>
        <ButtonLink to="/contact" variant="secondary">
          {t('broken.contact')}
        </ButtonLink>
      </EmptyState>
    );
  }
  if (action.data) {
    return (
      <EmptyState as="h1" icon={CircleCheck} title={t(`${page}.done`)} description={action.data}>
        {children}
      </EmptyState>
    );
  }
  return (
    <EmptyState as="h1" icon={icon} title={t(`${page}.title`)} description={t(`${page}.text`)}>
      <div className="w-full empty:hidden">
        <ErrorNotice error={action.error} />
      </div>
      <Button busy={action.isPending} onClick={() => action.mutate()}>
        {t(`${page}.button`)}
      </Button>
    </EmptyState>
  );
}

/** The page behind a link in a mail. It waits for a press, because mail scanners open links. */
export function LinkAction(props: LinkActionProps): ReactNode {
  const token = useLinkSecret() ?? '';
  return (
    <div aria-live="polite" className="mx-auto max-w-xl">
      <Action key={token} token={token} {...props} />
    </div>
  );
}
