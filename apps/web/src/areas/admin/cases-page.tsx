import { caseViewSchema } from '@reunion/contracts';
import { usePortal } from '@reunion/plugin-sdk/web';
import { Badge, classes, PageHeader } from '@reunion/ui';
import { useTableUrlState } from '@reunion/ui/table';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { CaseList } from '../../features/cases/case-list.tsx';
import { OnCall } from '../../features/cases/on-call.tsx';
import { countText } from '../../features/desk/count-text.ts';
import { countsQuery } from '../../features/desk/queries.ts';
import { TAB, TABS } from '../../features/desk/tab-classes.ts';
import { useHomeOffice } from '../../features/offices/use-offices.ts';

export default function CasesPage(): ReactNode {
  const { t } = useTranslation(['cases', 'casework', 'decisions']);
  const hasPeople = usePortal().subjects.includes('person');
  const views = caseViewSchema.options.filter((view) => hasPeople || view !== 'unowned');
  const shown = useTableUrlState([]).chosen('view', views) ?? 'mine';
  const overdue = useQuery(countsQuery(useHomeOffice())).data?.overdue ?? 0;

  return (
    <>
      <PageHeader title={t('title')} />
      <nav aria-label={t('views.title')} className={classes(TABS, 'max-sm:*:basis-1/3')}>
        {views.map((view) => (
          <Link
            key={view}
            to={`?view=${view}`}
            aria-current={view === shown ? 'page' : undefined}
            className={TAB}
          >
            {t(`views.${view}`)}{' '}
            {view === 'overdue' && overdue > 0 && <Badge tone="danger">{countText(overdue)}</Badge>}
          </Link>
        ))}
      </nav>
      <div className="space-y-8 pt-1">
        <CaseList key={shown} view={shown} />
        <div className="max-w-xl">
          <OnCall />
        </div>
      </div>
    </>
  );
}
