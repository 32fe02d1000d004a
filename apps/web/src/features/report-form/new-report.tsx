import type { CategoryDefinition, Direction, ReportView } from '@reunion/contracts';
import { useViewer } from '@reunion/plugin-sdk/web';
import { Button, ButtonLink, Dialog, Notice, useErrorText } from '@reunion/ui';
import { type ReactNode, Suspense, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { WhereToHandIn } from '../offices/where-to-hand-in.tsx';
import { NextSteps } from '../reports/next-steps.tsx';
import type { ReportPreset } from '../reports/presets.ts';
import { UnconfirmedContact } from '../reports/unconfirmed-contact.tsx';
import { isKeptFromPublic } from '../reports/vocabulary.ts';
import { blankReport } from './form-values.ts';
import { GuestForm } from './guest-form.tsx';
import type { CategoryChoice } from './photo-suggestions.tsx';
import { postReport } from './post-report.ts';
import { ReportForm } from './report-form.tsx';
import { sendOrKeep } from './send-or-keep.ts';
import { useReportRules } from './use-report-rules.ts';
import { useShowOutbox } from './use-show-outbox.ts';

interface ReceiptProps {
  report: ReportView;
  message: string;
  onClose: () => void;
}

function Receipt({ report, message, onClose }: ReceiptProps): ReactNode {
  const { t } = useTranslation(['report-form', 'app', 'ui']);
  return (
    <Dialog
      title={t('receipt.title')}
      onClose={onClose}
      pinned
      actions={
        <>
          <Button variant="secondary" size="small" onClick={onClose}>
            {t('ui:close')}
          </Button>
          <ButtonLink to={`/reports/${report.id}`} size="small">
            {t('receipt.view')}
          </ButtonLink>
        </>
      }
    >
      {/* Takes the first focus, which would otherwise go to the link that calls the police. */}
      <p tabIndex={-1}>{message}</p>
      <div className="rounded-xl bg-accent-soft p-4 text-center">
        <p className="text-sm text-muted">{t('receipt.reference')}</p>
        <p className="font-mono text-3xl font-bold text-accent-deep select-all">
          {report.reference}
        </p>
      </div>
      <p className="text-muted">{t('receipt.keep')}</p>
      {report.status === 'pending' && (
        <Notice tone="warning">
          {t(`app:statusNotice.${report.audience === 'staff' ? 'pendingForStaff' : 'pending'}`)}
        </Notice>
      )}
      {isKeptFromPublic(report) && <Notice>{t('app:statusNotice.staff')}</Notice>}
      <NextSteps report={report} />
      <Suspense>
        <UnconfirmedContact report={report} />
      </Suspense>
      <WhereToHandIn report={report} />
    </Dialog>
  );
}

interface FailureProps {
  error: Error;
  message: string;
  onClose: () => void;
}

function Failure({ error, message, onClose }: FailureProps): ReactNode {
  const { t } = useTranslation(['report-form', 'ui']);
  const errorText = useErrorText();
  return (
    <Dialog
      title={t('failure.title')}
      onClose={onClose}
      actions={
        <Button variant="danger" onClick={onClose}>
          {t('ui:close')}
        </Button>
      }
    >
      <Notice tone="danger" title={message}>
        {errorText(error)}
      </Notice>
      <p className="text-muted">{t('failure.kept')}</p>
    </Dialog>
  );
}

interface NewReportProps {
  category: CategoryDefinition;
  direction: Direction;
  /** Whose texts to use. */
  wording: ReportPreset['path'] | 'other';
  choice?: CategoryChoice;
}

export function NewReport({ category, direction, wording, choice }: NewReportProps): ReactNode {
  const { t } = useTranslation(['report-form', 'app', 'ui']);
  const { user } = useViewer();
  const rules = useReportRules(category, direction);
  // The last report also keys the form, which makes it blank and ready for the next one.
  const [last, setLast] = useState<ReportView>();
  const [receiptOpen, setReceiptOpen] = useState(false);
  const [failure, setFailure] = useState<Error>();
  const showOutbox = useShowOutbox();
  const common = {
    rules,
    draftName: `${category.key}:${direction}`,
    initial: { report: blankReport(rules, user), photos: [] },
    texts: {
      submit: t('form.submit'),
      sending: t(`presets.${wording}.sending`),
      failed: (status?: number) => t(`presets.${wording}.failed`, { status: status ?? '' }),
    },
  };

  if (!user) return <GuestForm {...common} />;
  const send = sendOrKeep(postReport, rules);
  return (
    <>
      {rules.byStaff && category.subject === 'person' && direction === 'found' && (
        <div className="mb-5 dense:mb-3">
          <Notice>{t('form.forStaffFirst')}</Notice>
        </div>
      )}
      <ReportForm
        key={last?.id}
        {...common}
        pointsOutDuplicates
        readsPhoto
        choice={choice}
        send={send}
        onSent={(report) => {
          if ('kept' in report) return showOutbox();
          setLast(report);
          setReceiptOpen(true);
        }}
        onFailed={wording === 'reportform' ? setFailure : undefined}
      />
      {failure && (
        <Failure
          error={failure}
          message={t('presets.reportform.failed')}
          onClose={() => setFailure(undefined)}
        />
      )}
      {last && receiptOpen && (
        <Receipt
          report={last}
          message={t(`presets.${wording}.sent`)}
          onClose={() => {
            // The page cannot take the focus until the modal has gone.
            flushSync(() => setReceiptOpen(false));
            document.getElementById('main')?.focus();
            window.scrollTo(0, 0);
          }}
        />
      )}
    </>
  );
}
