import { usePortal, useViewer } from '@reunion/plugin-sdk/web';
import { ButtonLink, NavItem } from '@reunion/ui';
import { CirclePlus, House, Search } from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Outlet } from 'react-router-dom';
import { homeOf } from '../../features/accounts/destination.ts';
import { Slot } from '../../features/plugins/slot.tsx';
import { Brand } from '../../features/shell/brand.tsx';
import { DemoNote } from '../../features/shell/demo-note.tsx';
import { MobileMenu } from '../../features/shell/mobile-menu.tsx';

function Menu(): ReactNode {
  const { t } = useTranslation();
  const { user } = useViewer();
  return (
    <nav aria-label={t('shell.mainMenu')} className="flex flex-col gap-4 lg:flex-row">
      <ul className="flex flex-col gap-1 lg:flex-row">
        <NavItem to="/" icon={House}>
          {t('nav.home')}
        </NavItem>
        <NavItem to="/products" icon={Search}>
          {t('nav.browse')}
        </NavItem>
        <NavItem to="/post" icon={CirclePlus}>
          {t('nav.post')}
        </NavItem>
        <Slot name="navigation" />
      </ul>
      <ButtonLink to={user ? homeOf(user.role) : '/signin'} className="lg:min-h-11">
        {t(user ? 'nav.dashboard' : 'nav.signIn')}
      </ButtonLink>
    </nav>
  );
}

function Footer(): ReactNode {
  const { t } = useTranslation();
  const { name } = usePortal();
  return (
    <footer className="border-t border-line bg-white">
      <div className="flex page-width flex-wrap items-center justify-between gap-x-8 gap-y-3 py-8">
        <div className="min-w-0">
          <p className="text-lg heading">{name}</p>
          <p className="text-sm text-muted">{t('landing.tagline')}</p>
        </div>
        <nav aria-label={t('shell.footerMenu')} className="flex flex-wrap gap-x-6">
          <Link to="/products" className="py-2.5 link">
            {t('nav.browse')}
          </Link>
          <Link to="/post" className="py-2.5 link">
            {t('nav.post')}
          </Link>
        </nav>
      </div>
    </footer>
  );
}

export function PublicFrame({ children }: { children: ReactNode }): ReactNode {
  const { name } = usePortal();
  return (
    <div className="flex min-h-screen flex-col">
      <header className="border-b border-line bg-white">
        <DemoNote />
        <div className="flex page-width items-center justify-between gap-4 py-2.5 lg:py-3.5">
          <Brand name={name} />
          <div className="hidden shrink-0 lg:block">
            <Menu />
          </div>
          <MobileMenu>
            <Menu />
          </MobileMenu>
        </div>
      </header>
      <main id="main" tabIndex={-1} className="flex-1">
        <Suspense>{children}</Suspense>
      </main>
      <Footer />
    </div>
  );
}

/** For pages that set their own width. */
export function PublicLayout(): ReactNode {
  return (
    <PublicFrame>
      <Outlet />
    </PublicFrame>
  );
}
