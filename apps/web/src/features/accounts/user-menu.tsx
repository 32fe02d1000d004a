import type { UserView } from '@reunion/contracts';
import { NavItem } from '@reunion/ui';
import { ChevronDown, UserRound } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { fullNameOf, loginOf } from './account-names.ts';
import { LogoutButton } from './logout-button.tsx';

function initialsOf({ firstName, lastName }: UserView): string {
  return [firstName, lastName].map(([initial]) => initial?.toUpperCase()).join('');
}

export function UserMenu({ user }: { user: UserView }): ReactNode {
  const { t } = useTranslation('user');
  const menuId = useId();
  const { key } = useLocation();
  const name = fullNameOf(user) || loginOf(user);

  return (
    <>
      <button
        type="button"
        popoverTarget={menuId}
        className="flex min-h-11 min-w-11 shrink-0 items-center justify-center gap-2 rounded-full transition-colors hover:bg-sand lg:pr-3 lg:pl-1"
      >
        <span className="sr-only">{t('menu.open')}</span>
        <span
          aria-hidden
          className="grid size-9 place-items-center rounded-full bg-accent text-sm font-bold text-white dense:size-8 dense:text-xs"
        >
          {initialsOf(user) || <UserRound className="size-5" />}
        </span>
        <span className="max-w-48 truncate font-medium max-lg:hidden">{name}</span>
        <ChevronDown className="size-4 text-muted max-lg:hidden" />
      </button>
      {/* The key closes it when one of its links has been followed. */}
      <div
        key={key}
        id={menuId}
        popover="auto"
        className="inset-auto top-16 right-4 w-72 max-w-[calc(100%-2rem)] card p-2 text-ink shadow-raised dense:top-13"
      >
        <div className="mb-2 border-b border-line px-3 pt-2 pb-3">
          <p className="font-semibold wrap-anywhere">{name}</p>
          {fullNameOf(user) && <p className="text-sm text-muted">{loginOf(user)}</p>}
        </div>
        <ul>
          <NavItem to="/profile" icon={UserRound}>
            {t('nav.profile')}
          </NavItem>
          <li>
            <LogoutButton />
          </li>
        </ul>
      </div>
    </>
  );
}
