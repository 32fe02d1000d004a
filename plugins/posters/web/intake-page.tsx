import { useHost } from '@reunion/plugin-sdk/web';
import { Button, ButtonLink, Loading, Notice, PageHeader, Skeleton } from '@reunion/ui';
import { ArrowRight } from 'lucide-react';
import { type ReactNode, Suspense, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { LabelPrinter } from './label-printer.tsx';
import { useLastIntake } from './use-last-intake.ts';

export default function IntakePage(): ReactNode {
  const { t } = useTranslation('posters');
  const { Contents, QuickReport } = useHost();
  const [last, setLast] = useLastIntake();
  const next = useRef<HTMLButtonElement>(null);

  return (
    <div className="max-w-3xl">
      <PageHeader title={t('intake.title')} lead={t('intake.lead')} />
      {last && !last.done ? (
        <div className="space-y-3">
          <Notice tone="success">{t('intake.saved', { reference: last.report.reference })}</Notice>
          {/* Enter prints, and Enter again goes on. */}
          <LabelPrinter reportId={last.report.id} onPrinted={() => next.current?.focus()}>
            <Button
              ref={next}
              variant="secondary"
              icon={ArrowRight}
              onClick={() => {
                setLast({ ...last, done: true });
                document.getElementById('main')?.focus();
              }}
            >
              {t('intake.next')}
            </Button>
            <ButtonLink to={`/reports/${last.report.id}`} variant="quiet">
              {t('intake.open')}
            </ButtonLink>
          </LabelPrinter>
          <Suspense>
            <Contents reportId={last.report.id} />
          </Suspense>
        </div>
      ) : (
        <Suspense
          fallback={
            <Loading>
              <Skeleton className="h-96" />
            </Loading>
          }
        >
          <QuickReport after={last?.report} onSent={(report) => setLast({ report, done: false })} />
        </Suspense>
      )}
    </div>
  );
}
