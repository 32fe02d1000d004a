import type { ReportView } from '@reunion/contracts';
import { MAX_PAGE_SIZE } from '@reunion/contracts/limits';
import { Button, ErrorNotice, Loading, Skeleton, toast, useReportWording } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import { FilePlus } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { reportPageQuery, reportQuery } from '../reports/queries.ts';
import { useOfferedCategories } from '../reports/use-offered-categories.ts';
import { MentionLink } from './mention-link.tsx';

const DocumentInside = lazy(async () => ({
  default: (await import('../report-form/document-inside.tsx')).DocumentInside,
}));

/** The button that opened the form is gone, so the focus goes on from here. */
function takeFocus(area: HTMLElement | null): void {
  area?.focus();
}

function BagContents({ bag }: { bag: ReportView }): ReactNode {
  const { t } = useTranslation('custody');
  const { title } = useReportWording();
  const { data, error } = useQuery(reportPageQuery({ container: bag.id, limit: MAX_PAGE_SIZE }));
  const [category, ...others] = useOfferedCategories().filter((one) => one.subject === 'document');
  const [adding, setAdding] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const contents = data?.items ?? [];
  const takesMore = bag.dueOn !== null && !bag.transferId && !bag.containerId;

  function close(): void {
    flushSync(() => setAdding(false));
    opener.current?.focus();
  }

  return (
    <>
      <ErrorNotice error={error} />
      {contents.length > 0 && (
        <div>
          <h3 className="font-semibold">{t('contents.title')}</h3>
          <ul>
            {contents.map((inside) => (
              <li key={inside.id} className="flex py-0.5">
                <MentionLink mention={{ ...inside, title: title(inside) }} />
              </li>
            ))}
          </ul>
        </div>
      )}
      {category && takesMore && !adding && (
        <Button
          ref={opener}
          variant="secondary"
          size="small"
          icon={FilePlus}
          onClick={() => setAdding(true)}
        >
          {t('contents.add')}
        </Button>
      )}
      {category && adding && (
        <section ref={takeFocus} tabIndex={-1} aria-label={t('contents.add')} className="space-y-3">
          <p className="text-muted">{t('contents.hint')}</p>
          <Suspense
            fallback={
              <Loading>
                <Skeleton className="h-64" />
              </Loading>
            }
          >
            <DocumentInside
              bag={bag}
              categories={[category, ...others]}
              onCancel={close}
              onSent={({ reference }) => {
                toast(t('contents.added', { reference }));
                close();
              }}
            />
          </Suspense>
        </section>
      )}
    </>
  );
}

/** What is inside a found item, each with a report of its own. For anything else it shows nothing. */
export default function Contents({ reportId }: { reportId: string }): ReactNode {
  const { data: bag } = useQuery(reportQuery(reportId));
  return bag?.subject === 'item' && bag.direction === 'found' && <BagContents bag={bag} />;
}
