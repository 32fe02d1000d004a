import { type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { LanguageSwitcher } from '../language/language-switcher.tsx';
import { Brand } from '../shell/brand.tsx';

/** What surrounds every page of the bare domain. */
export function Frame({ nav, children }: { nav?: ReactNode; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="page-width pb-16">
      <header className="mb-6">
        <div className="flex items-center justify-between py-4 dense:py-2">
          <Brand name={t('platform.name')} />
          <LanguageSwitcher />
        </div>
        {nav}
      </header>
      <main id="main" tabIndex={-1}>
        <Suspense>{children}</Suspense>
      </main>
    </div>
  );
}
