import { useHost } from '@reunion/plugin-sdk/web';
import { Button, ButtonLink, Loading, Notice, PageHeader, Skeleton } from '@reunion/ui';
import { ArrowRight, Tags } from 'lucide-react';
import { type ReactNode, Suspense, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_LABELS } from '../paper.ts';
import { LabelPrinter } from './label-printer.tsx';
import { useLastIntake } from './use-last-intake.ts';

export default function IntakePage(): ReactNode {
  const { t } = useTranslation('posters');
  const { Contents, QuickReport } = useHost();
  const [last, setLast] = useLastIntake();
  const next = useRef<HTMLButtonElement>(null);
  const logged = last?.loggedIds ?? [];

  return (
    <div className="max-w-3xl">
      <PageHeader title={t('intake.title')} lead={t('intake.lead')}>
        {logged.length > 1 && (
          <ButtonLink to={`/admin/labels?ids=${logged.join()}`} variant="secondary" icon={Tags}>
            {t('intake.labels', { total: logged.length })}
          </ButtonLink>
        )}
      </PageHeader>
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
          <QuickReport
            after={last?.report}
            onSent={(report) =>
              setLast({ report, done: false, loggedIds: [...logged, report.id].slice(-MAX_LABELS) })
            }
          />
        </Suspense>
      )}
    </div>
  );
}
