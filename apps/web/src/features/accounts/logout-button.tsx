import { api, useViewer } from '@reunion/plugin-sdk/web';
import { ErrorNotice } from '@reunion/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { LogOut } from 'lucide-react';
import { type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { clearDrafts } from '../drafts/draft-store.ts';
import { forgetTipLinks } from '../drafts/tip-links.ts';
import type { OutboxEntry } from '../offline/database.ts';
import { entriesShownTo, forgetAccount, isIrreplaceable } from '../offline/forget-account.ts';
import { LogoutQuestion } from '../offline/logout-question.tsx';
import { changeViewer } from './change-viewer.ts';

/** Which of the entries that the person sees go with them. */
const DISCARDS = {
  all: () => true,
  own: ({ ownerId }) => ownerId !== null,
  replaceable: (entry) => !isIrreplaceable(entry),
} satisfies Record<string, (entry: OutboxEntry) => boolean>;

/** For when the server has ended the sign-in. */
export function useLeave(discards: keyof typeof DISCARDS): () => Promise<void> {
  const queryClient = useQueryClient();
  const navigate = useNavigate();
  const userId = useViewer().user?.id;
  return async () => {
    const entries = await entriesShownTo(userId);
    await forgetAccount(entries.filter(DISCARDS[discards]));
    // Leave first, or this page's guard would answer the logout with a sign-in form.
    await navigate('/', { flushSync: true });
    clearDrafts();
    forgetTipLinks();
    changeViewer(queryClient, null);
  };
}

interface Logout {
  /** Asks first if something in the outbox would be lost. */
  start: () => Promise<void>;
  busy: boolean;
  /** That question, or why the logout failed. */
  message: ReactNode;
}

export function useLogout(): Logout {
  const userId = useViewer().user?.id;
  const [atStake, setAtStake] = useState<OutboxEntry[]>();
  const { mutate, reset, isPending, error } = useMutation({
    mutationFn: () => api('DELETE /sessions/current'),
    onSuccess: useLeave('all'),
  });

  return {
    async start() {
      const entries = (await entriesShownTo(userId)).filter(isIrreplaceable);
      if (entries.length > 0) setAtStake(entries);
      else mutate();
    },
    busy: isPending,
    message: atStake ? (
      <Suspense>
        <LogoutQuestion
          entries={atStake}
          busy={isPending}
          error={error}
          onSubmit={() => mutate()}
          onClose={() => {
            setAtStake(undefined);
            reset();
          }}
        />
      </Suspense>
    ) : (
      <ErrorNotice error={error} />
    ),
  };
}

/** Looks like the `NavItem`s that it follows. */
export function LogoutButton(): ReactNode {
  const { t } = useTranslation();
  const logout = useLogout();

  return (
    <>
      <button
        type="button"
        disabled={logout.busy}
        className="flex min-h-12 w-full items-center gap-3 rounded-xl px-3 text-left font-medium text-muted transition-colors hover:bg-sand hover:text-ink lg:min-h-11 lg:gap-2.5 dense:min-h-7.5 dense:rounded-lg dense:px-2.5"
        onClick={logout.start}
      >
        <LogOut className="size-5 shrink-0 dense:size-4" />
        {t('nav.logout')}
      </button>
      {logout.message}
    </>
  );
}
