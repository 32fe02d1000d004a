import { HOME_LISTS, type HomeList as ListName } from '@reunion/contracts/page-content';
import { ButtonLink, ErrorState, Section } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ReportGrid, ReportGridSkeleton } from '../report-list/report-card.tsx';
import { reportPageQuery } from '../reports/queries.ts';
import { SectionLead } from './section-lead.tsx';
import { useSectionWords } from './use-section-words.ts';

const WHOLE_LISTS = {
  recent: '/products',
  foundPeople: '/products?category=person&direction=found',
};

function Cards({ name }: { name: ListName }): ReactNode {
  const { t } = useTranslation('landing');
  const { data, error, refetch } = useQuery(reportPageQuery(HOME_LISTS[name]));
  if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <ReportGridSkeleton />;
  if (data.items.length === 0) {
    return (
      <p className="rounded-2xl border border-dashed border-accent-mist px-4 py-5 text-muted">
        {t(`${name}.empty`)}
      </p>
    );
  }
  return (
    <div className="grid grid-cols-1 gap-5 max-sm:[&_li:nth-child(n+5)]:hidden">
      <ReportGrid reports={data.items} />
      <ButtonLink to={WHOLE_LISTS[name]} variant="secondary" className="sm:justify-self-center">
        {t(`${name}.all`)}
      </ButtonLink>
    </div>
  );
}

export function HomeListHeading({
  name,
  children,
}: {
  name: ListName;
  children?: ReactNode;
}): ReactNode {
  const { title, text } = useSectionWords(name);
  return (
    <Section title={title}>
      <SectionLead text={text} />
      {children}
    </Section>
  );
}

export function HomeList({ name }: { name: ListName }): ReactNode {
  return (
    <HomeListHeading name={name}>
      <Cards name={name} />
    </HomeListHeading>
  );
}
