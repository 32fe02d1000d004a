import { statusSchema } from '@reunion/contracts';
import { useViewer } from '@reunion/plugin-sdk/web';
import { ButtonLink, PageHeader, Section } from '@reunion/ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { ExportLinks } from '../../features/imports/export-links.tsx';
import { ImportHistory } from '../../features/imports/import-history.tsx';
import { NewImport } from '../../features/imports/new-import.tsx';
import { Slot } from '../../features/plugins/slot.tsx';
import { WithCategories } from '../../features/reports/with-categories.tsx';

function ExportCard({
  what,
  children,
}: {
  what: 'lists' | 'portal';
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation('imports');
  return (
    <section className="space-y-2 card p-4">
      <h3 className="font-semibold">{t(`exports.${what}`)}</h3>
      <p className="text-sm text-muted">{t(`exports.${what}Text`)}</p>
      {children}
    </section>
  );
}

export default function ImportsPage(): ReactNode {
  const { t } = useTranslation('imports');
  const isAdmin = useViewer().role === 'admin';
  return (
    <div className="max-w-4xl">
      <PageHeader title={t('title')} />
      <div className="space-y-8">
        <WithCategories>
          {(all) => <NewImport categories={all.filter(({ enabled }) => enabled)} />}
        </WithCategories>
        <Section title={t('history.title')}>
          <ImportHistory />
        </Section>
        <Section title={t('exports.title')}>
          <div className="grid grid-cols-1 gap-3 md:grid-cols-2">
            <ExportCard what="lists">
              <ExportLinks bare filters={{ status: statusSchema.options }} />
            </ExportCard>
            {isAdmin && (
              <ExportCard what="portal">
                <ButtonLink
                  reloadDocument
                  to="/api/v1/exports/portal.zip"
                  variant="secondary"
                  icon={Download}
                >
                  {t('exports.portalButton')}
                </ButtonLink>
              </ExportCard>
            )}
            <Slot name="admin.exports" />
          </div>
          <p className="mt-3 text-sm">
            <Link to="/admin/figures" className="link">
              {t('exports.figures')}
            </Link>
          </p>
        </Section>
      </div>
    </div>
  );
}
