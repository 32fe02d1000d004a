import type { UserView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { Button, ErrorNotice } from '@reunion/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { clearDrafts } from '../drafts/draft-store.ts';
import { changeViewer } from './change-viewer.ts';

function initialsOf({ firstName, lastName }: UserView): string {
  return [firstName, lastName].map(([initial]) => initial?.toUpperCase()).join('');
}

export function AccountPanel({ user }: { user: UserView }): ReactNode {
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  const navigate = useNavigate();
  const logout = useMutation({
    mutationFn: () => api('DELETE /sessions/current'),
    onSuccess: async () => {
      // Leave first, or this page's guard would answer the logout with a sign-in form.
      await navigate('/', { flushSync: true });
      clearDrafts();
      changeViewer(queryClient, null);
    },
  });

  return (
    <div className="space-y-3 border-t border-line pt-4 dense:space-y-2 dense:pt-3">
      <div className="flex items-center gap-3 px-1 dense:gap-2">
        <span
          aria-hidden
          className="grid size-10 shrink-0 place-items-center rounded-full bg-accent-soft text-sm font-bold text-accent-deep dense:size-8 dense:text-xs"
        >
          {initialsOf(user)}
        </span>
        <div className="min-w-0">
          <p className="truncate font-semibold">
            {user.firstName} {user.lastName}
          </p>
          <p className="truncate text-sm text-muted dense:text-xs">{user.email}</p>
        </div>
      </div>
      <ErrorNotice error={logout.error} />
      <Button
        variant="secondary"
        size="small"
        icon={LogOut}
        className="w-full"
        busy={logout.isPending}
        onClick={() => logout.mutate()}
      >
        {t('nav.logout')}
      </Button>
    </div>
  );
}
