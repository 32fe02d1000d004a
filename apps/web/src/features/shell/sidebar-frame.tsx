import type { UserView } from '@reunion/contracts';
import { usePortal } from '@reunion/plugin-sdk/web';
import { type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { Outlet } from 'react-router-dom';
import { AccountPanel } from '../accounts/account-panel.tsx';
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

/** The frame of the signed-in areas: a sidebar on wide screens, a top bar on phones. */
export function SidebarFrame({ user, dense, children }: SidebarFrameProps): ReactNode {
  const { t } = useTranslation();
  const portal = usePortal();
  const menu = (
    <>
      <nav aria-label={t('shell.mainMenu')} className="flex-1">
        <ul className="space-y-1 dense:space-y-0.5">{children}</ul>
      </nav>
      <AccountPanel user={user} />
    </>
  );

  return (
    <div data-dense={dense || undefined} className="min-h-screen lg:flex">
      <header className="flex shrink-0 items-center justify-between gap-4 border-b border-line bg-white px-4 py-2.5 lg:sticky lg:top-0 lg:h-screen lg:w-68 lg:flex-col lg:items-stretch lg:overflow-y-auto lg:border-r lg:border-b-0 lg:py-5 dense:w-56 dense:gap-2 dense:p-3 dense:text-sm">
        <Brand name={portal.name} />
        <div className="hidden flex-1 flex-col gap-4 lg:flex">{menu}</div>
        <MobileMenu>{menu}</MobileMenu>
      </header>
      <main id="main" tabIndex={-1} className="min-w-0 flex-1 dense:text-sm">
        <DemoNote />
        <div className="page-width pt-6 pb-20 sm:pt-10 dense:max-w-7xl dense:pt-6">
          <Suspense>
            <Outlet />
          </Suspense>
        </div>
      </main>
    </div>
  );
}
