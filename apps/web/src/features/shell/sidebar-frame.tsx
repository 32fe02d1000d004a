import type { UserView } from '@reunion/contracts';
import { usePortal } from '@reunion/plugin-sdk/web';
import { useToastsAtBottom } from '@reunion/ui';
import { type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { Outlet } from 'react-router-dom';
import { LogoutButton } from '../accounts/logout-button.tsx';
import { UserMenu } from '../accounts/user-menu.tsx';
import { LanguageSwitcher } from '../language/language-switcher.tsx';
import { NotificationsPopover } from '../notifications/notifications-popover.tsx';
import { Brand } from './brand.tsx';
import { DemoNote } from './demo-note.tsx';
import { MobileMenu } from './mobile-menu.tsx';

interface SidebarFrameProps {
  user: UserView;
  /** Tightens every component inside, on wide screens. */
  dense?: boolean;
  /** The `NavItem`s of the menu. */
  children: ReactNode;
}

/** The frame of the signed-in areas: a top bar, and a sidebar that phones open from it. */
export function SidebarFrame({ user, dense = false, children }: SidebarFrameProps): ReactNode {
  const { t } = useTranslation();
  const portal = usePortal();
  useToastsAtBottom(dense);
  const menu = (
    <nav aria-label={t('shell.mainMenu')} className="flex flex-1 flex-col gap-3">
      <ul className="flex-1 space-y-1 dense:space-y-px">{children}</ul>
      <div className="border-t border-line pt-3 dense:pt-2">
        <LogoutButton />
      </div>
    </nav>
  );

  return (
    <div data-dense={dense || undefined} className="min-h-screen lg:flex">
      <div className="sticky top-0 hidden h-screen w-64 shrink-0 flex-col gap-5 overflow-y-auto border-r border-line bg-white px-4 py-2.5 lg:flex dense:w-56 dense:gap-2 dense:px-3 dense:pt-0.5 dense:text-sm">
        <Brand name={portal.name} />
        {menu}
      </div>
      <div className="min-w-0 flex-1 dense:text-sm">
        <header className="flex items-center justify-end border-b border-line bg-white px-4 py-2.5 lg:gap-2 dense:py-0.5">
          <div className="mr-auto min-w-0 lg:hidden">
            <Brand name={portal.name} />
          </div>
          <div className="max-sm:hidden">
            <LanguageSwitcher />
          </div>
          <NotificationsPopover />
          <UserMenu user={user} />
          <MobileMenu>
            <div className="absolute top-3 left-3.5 sm:hidden">
              <LanguageSwitcher />
            </div>
            {menu}
          </MobileMenu>
        </header>
        <main id="main" tabIndex={-1}>
          <DemoNote />
          <div className="page-width pt-6 pb-20 sm:pt-10 dense:max-w-7xl dense:pt-6">
            <Suspense>
              <Outlet />
            </Suspense>
          </div>
        </main>
      </div>
    </div>
  );
}
