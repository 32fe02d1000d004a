import { isOpenPage } from '@reunion/contracts/policy';
import { usePortal } from '@reunion/plugin-sdk/web';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useIsOutsider } from '../portal/use-is-outsider.ts';
import { useAlertSettingsPath } from './use-alert-settings-path.ts';

const LINKS = [
  { to: '/products', name: 'browse' },
  { to: '/post', name: 'post' },
  { to: '/team', name: 'team' },
  { to: '/Video', name: 'video' },
  { to: '/accessibility', name: 'accessibility' },
  { to: '/privacy', name: 'privacy' },
] as const;

export function PublicFooter(): ReactNode {
  const { t } = useTranslation();
  const portal = usePortal();
  const outsider = useIsOutsider();
  const alertSettings = useAlertSettingsPath();
  return (
    <footer className="border-t border-line bg-white">
      <div className="flex page-width flex-col justify-between gap-x-8 gap-y-4 py-8 md:flex-row md:items-center">
        <div className="min-w-0">
          <p className="text-lg heading">{portal.name}</p>
          <p className="text-sm text-muted">{t('landing.tagline')}</p>
        </div>
        <nav
          aria-label={t('shell.footerMenu')}
          className="grid shrink-0 grid-cols-2 gap-x-10 sm:grid-flow-col sm:grid-cols-none sm:grid-rows-2"
        >
          {LINKS.filter(({ to }) => !outsider || isOpenPage(to)).map(({ to, name }) => (
            <Link key={to} to={to} className="py-2.5 link">
              {t(`nav.${name}`)}
            </Link>
          ))}
          {!outsider && (
            <a href="/lite" className="py-2.5 link">
              {t('nav.plain')}
            </a>
          )}
          {!outsider && portal.subjects.includes('person') && (
            <Link to={alertSettings} className="py-2.5 link">
              {t('publicAlert.footer')}
            </Link>
          )}
        </nav>
      </div>
    </footer>
  );
}
