import { Button, ButtonLink, ErrorState } from '@reunion/ui';
import { Download, Printer } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import './label.css';
import { LossesNotice } from './losses-notice.tsx';
import { usePreview } from './previews.ts';
import { useSheetUrl } from './sheet-url.ts';

/** The picture has 300 dots to the inch, and CSS counts 96. */
const DENSITY = 300 / 96;

interface LabelPrinterProps {
  reportId: string;
  onPrinted?: () => void;
  /** Further buttons. */
  children?: ReactNode;
}

export function LabelPrinter({ reportId, onPrinted, children }: LabelPrinterProps): ReactNode {
  const { t } = useTranslation('posters');
  const url = useSheetUrl(reportId, 'label');
  const { data, error, refetch } = usePreview(reportId, 'label');
  const [ready, setReady] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (ready) button.current?.focus();
  }, [ready]);

  return (
    <div className="space-y-4 card p-4 sm:p-6">
      {error && (
        <ErrorState error={error} title={t('label.failed')} onRetry={() => void refetch()} />
      )}
      {data && !error && (
        <>
          <img
            data-label
            srcSet={`${data.picture} ${DENSITY}x`}
            alt={t('label.title')}
            className="rounded-lg border border-edge print:border-0"
            onLoad={() => setReady(true)}
          />
          <LossesNotice losses={data} />
        </>
      )}
      <div className="grid gap-2 sm:flex sm:flex-wrap">
        <Button
          ref={button}
          icon={Printer}
          disabled={!ready || error !== null}
          onClick={() => {
            window.print();
            onPrinted?.();
          }}
        >
          {t('label.print')}
        </Button>
        {children}
        <ButtonLink reloadDocument to={url('pdf')} variant="quiet" icon={Download}>
          {t('label.pdf')}
        </ButtonLink>
      </div>
    </div>
  );
}
