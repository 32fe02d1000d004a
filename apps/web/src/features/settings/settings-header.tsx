import { PageHeader } from '@reunion/ui';
import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { SectionName } from './sections.ts';

export function UpLink({ to, children }: { to: string; children: string }): ReactNode {
  return (
    <Link
      to={to}
      className="-ml-1 inline-flex min-h-11 items-center font-semibold text-muted hover:text-ink dense:min-h-8"
    >
      <ChevronLeft className="size-4" />
      {children}
    </Link>
  );
}

interface SettingsHeaderProps {
  section: SectionName;
  /** Buttons that act on the whole page. */
  children?: ReactNode;
}

export function SettingsHeader({ section, children }: SettingsHeaderProps): ReactNode {
  const { t } = useTranslation('settings');
  return (
    <>
      <UpLink to="/admin/settings">{t('title')}</UpLink>
      <PageHeader title={t(`${section}.title`)} lead={t(`${section}.lead`)}>
        {children}
      </PageHeader>
    </>
  );
}
