import { usePortal, viewerQuery } from '@reunion/plugin-sdk/web';
import { ButtonLink, NavItem } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import { CirclePlus, House, Info, Mail, Search, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink } from 'react-router-dom';
import { homeOf } from '../accounts/destination.ts';
import { LanguageSwitcher } from '../language/language-switcher.tsx';
import { Slot } from '../plugins/slot.tsx';
import { useIsOutsider } from '../portal/use-is-outsider.ts';
import { Brand } from './brand.tsx';
import { DemoNote } from './demo-note.tsx';
import { MobileMenu } from './mobile-menu.tsx';

const LINKS = [
  { to: '/', name: 'home', icon: House },
  { to: '/products', name: 'browse', icon: Search },
  { to: '/about', name: 'about', icon: Info },
  { to: '/feature', name: 'features', icon: Sparkles },
  { to: '/contact', name: 'contact', icon: Mail },
] as const;

function AccountLink({ className }: { className?: string }): ReactNode {
  const { t } = useTranslation();
  // Not `useViewer`, which would hold back the first paint until the server has answered.
  const user = useQuery(viewerQuery).data?.user;
  return (
    <ButtonLink to={user ? homeOf(user.role) : '/signin'} className={className}>
      {t(user ? 'nav.dashboard' : 'nav.signIn')}
    </ButtonLink>
  );
}

function Menus(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <nav aria-label={t('shell.mainMenu')} className="hidden shrink-0 lg:flex">
        {LINKS.map(({ to, name }) => (
          <NavLink
            key={to}
            to={to}
            end
            className="rounded-xl px-3 py-2.5 font-medium text-muted transition-colors hover:bg-sand hover:text-ink aria-[current=page]:bg-accent-soft aria-[current=page]:text-accent-deep"
          >
            {t(`nav.${name}`)}
          </NavLink>
        ))}
      </nav>
      <LanguageSwitcher />
      <AccountLink className="shrink-0 max-lg:hidden lg:min-h-11" />
      <MobileMenu>
        <nav aria-label={t('shell.mainMenu')} className="flex flex-col gap-4">
          <ul className="space-y-1">
            {LINKS.map(({ to, name, icon }) => (
              <NavItem key={to} to={to} icon={icon}>
                {t(`nav.${name}`)}
              </NavItem>
            ))}
          </ul>
          <ul className="space-y-1 border-t border-line pt-4">
            <NavItem to="/post" icon={CirclePlus}>
              {t('nav.post')}
            </NavItem>
            <Slot name="navigation" />
          </ul>
          <AccountLink />
        </nav>
      </MobileMenu>
    </>
  );
}

export function PublicHeader(): ReactNode {
  const { name: portalName } = usePortal();
  // Every link would only lead them back to the sign-in.
  const outsider = useIsOutsider();
  return (
    <header className="border-b border-line bg-white">
      <DemoNote />
      <div className="flex page-width items-center gap-1 py-2.5 lg:gap-2 lg:py-3.5">
        <div className="mr-auto min-w-0">
          <Brand name={portalName} />
        </div>
        {outsider ? <LanguageSwitcher /> : <Menus />}
      </div>
    </header>
  );
}
