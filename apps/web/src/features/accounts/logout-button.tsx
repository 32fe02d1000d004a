import { api } from '@reunion/plugin-sdk/web';
import { ErrorNotice } from '@reunion/ui';
import { useMutation, type UseMutationResult, useQueryClient } from '@tanstack/react-query';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { clearDrafts } from '../drafts/draft-store.ts';
import { forgetTipLinks } from '../drafts/tip-links.ts';
import { changeViewer } from './change-viewer.ts';

/** For when the server has ended the sign-in. */
export function useLeave(): () => Promise<void> {
  const queryClient = useQueryClient();
  const navigate = useNavigate();
  return async () => {
    // Leave first, or this page's guard would answer the logout with a sign-in form.
    await navigate('/', { flushSync: true });
    clearDrafts();
    forgetTipLinks();
    changeViewer(queryClient, null);
  };
}

export function useLogout(): UseMutationResult<void, Error, void> {
  return useMutation({ mutationFn: () => api('DELETE /sessions/current'), onSuccess: useLeave() });
}

/** Looks like the `NavItem`s that it follows. */
export function LogoutButton(): ReactNode {
  const { t } = useTranslation();
  const logout = useLogout();

  return (
    <>
      <button
        type="button"
        disabled={logout.isPending}
        className="flex min-h-12 w-full items-center gap-3 rounded-xl px-3 text-left font-medium text-muted transition-colors hover:bg-sand hover:text-ink lg:min-h-11 lg:gap-2.5 dense:min-h-8 dense:rounded-lg dense:px-2.5"
        onClick={() => logout.mutate()}
      >
        <LogOut className="size-5 shrink-0 dense:size-4" />
        {t('nav.logout')}
      </button>
      <ErrorNotice error={logout.error} />
    </>
  );
}
