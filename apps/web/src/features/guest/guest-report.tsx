import type { ReportView } from '@reunion/contracts';
import { isProblem } from '@reunion/plugin-sdk/web';
import {
  ButtonLink,
  EmptyState,
  ErrorState,
  Loading,
  PageHeader,
  Skeleton,
  useReportWording,
} from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { PickUpNotice } from '../offices/pick-up-notice.tsx';
import { WhereToHandIn } from '../offices/where-to-hand-in.tsx';
import { ReportFacts } from '../report-detail/report-facts.tsx';
import { ReportRecord } from '../report-detail/report-record.tsx';
import { guestPath } from '../report-form/guest-link.ts';
import { NextSteps } from '../reports/next-steps.tsx';
import { PhotoGallery } from '../reports/photo-gallery.tsx';
import { UnconfirmedContact } from '../reports/unconfirmed-contact.tsx';
import { useReportTraits } from '../reports/use-report-traits.ts';
import { endedOtherwise } from '../reports/vocabulary.ts';
import { WithCategories } from '../reports/with-categories.tsx';
import { ConfirmContact } from './confirm-contact.tsx';
import { DeadLink } from './dead-link.tsx';
import { GuestState, isUnderWay, Meanwhile } from './guest-state.tsx';
import { PrivateLink } from './private-link.tsx';
import { guestReportQuery } from './queries.ts';
import { TakeBack } from './take-back.tsx';

function Reference({ reference }: { reference: string }): ReactNode {
  const { t } = useTranslation('guest');
  return (
    <div className="card p-4 text-center">
      <p className="text-sm text-muted">{t('reference')}</p>
      <p className="font-mono text-3xl font-bold text-accent-deep select-all">{reference}</p>
      <p className="text-sm text-muted">{t('referenceHint')}</p>
    </div>
  );
}

function Details({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation('guest');
  const { title } = useReportWording();
  const traits = useReportTraits(report);
  return (
    <section className="space-y-3 card p-4 sm:p-6">
      <h2 className="text-xl heading">{t('details')}</h2>
      <p className="font-medium">{[title(report), traits].filter(Boolean).join(' · ')}</p>
      <PhotoGallery photos={report.photos} title={title(report)} />
      <WithCategories>
        {(categories) => {
          const category = categories.find(({ key }) => key === report.category);
          return category && <ReportFacts report={report} category={category} />;
        }}
      </WithCategories>
      <ReportRecord report={report} />
    </section>
  );
}

interface GuestReportProps {
  id: string;
  linkKey: string;
  /** The reference of a report that has just been sent. It shows even if the line then drops. */
  sent?: string;
}

/** A guest's receipt, and what their private link opens later. */
export function GuestReport({ id, linkKey, sent }: GuestReportProps): ReactNode {
  const { t } = useTranslation(['guest', 'app', 'conversations', 'standing']);
  const { title } = useReportWording();
  const { data: report, error, refetch } = useQuery(guestReportQuery(id, linkKey));
  const [takenBack, setTakenBack] = useState(false);
  const reference = report?.reference ?? sent;

  if (takenBack) {
    return (
      <EmptyState as="h1" icon={Check} title={t('takeBack.done')}>
        <ButtonLink to="/">{t('app:nav.home')}</ButtonLink>
      </EmptyState>
    );
  }
  if (isProblem(error, 'not_found', 'invalid_input')) return <DeadLink />;

  return (
    <div className="mx-auto max-w-2xl">
      <PageHeader title={t(sent ? 'sentTitle' : 'title')} lead={report && title(report)} />
      <div className="space-y-4">
        {reference && <Reference reference={reference} />}
        {report && <GuestState report={report} />}
        {report?.pickUp && <PickUpNotice pickUp={report.pickUp} />}
        {report && isUnderWay(report) && (
          <>
            <UnconfirmedContact report={report} />
            <NextSteps report={report} />
            <Meanwhile report={report} />
            {report.direction === 'lost' && <ConfirmContact report={report} />}
          </>
        )}
        {!report && error && <ErrorState error={error} onRetry={refetch} />}
        {!report && !error && (
          <Loading>
            <Skeleton className="h-56" />
          </Loading>
        )}
        {reference && <PrivateLink path={guestPath({ id, accessKey: linkKey })} />}
        {report && <WhereToHandIn report={report} />}
        {report &&
          !endedOtherwise(report) &&
          !(isUnderWay(report) && report.direction === 'lost') && (
            <ConfirmContact report={report} />
          )}
        {report && <Details report={report} />}
        {report?.actions.includes('delete') && (
          <TakeBack
            id={id}
            linkKey={linkKey}
            onDone={() => setTakenBack(true)}
            onOutdated={() => void refetch()}
          />
        )}
      </div>
    </div>
  );
}
