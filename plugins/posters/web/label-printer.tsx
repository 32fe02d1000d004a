import { Button, ButtonLink, Notice } from '@reunion/ui';
import { Download, Printer } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import './label.css';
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
  const [state, setState] = useState<'loading' | 'ready' | 'failed'>('loading');
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (state === 'ready') button.current?.focus();
  }, [state]);

  return (
    <div className="space-y-4 card p-4 sm:p-6">
      {state === 'failed' ? (
        <Notice tone="danger">{t('label.failed')}</Notice>
      ) : (
        <img
          data-label
          srcSet={`${url('png')} ${DENSITY}x`}
          alt={t('label.title')}
          className="rounded-lg border border-edge print:border-0"
          onLoad={() => setState('ready')}
          onError={() => setState('failed')}
        />
      )}
      <div className="grid gap-2 sm:flex sm:flex-wrap">
        <Button
          ref={button}
          icon={Printer}
          disabled={state !== 'ready'}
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
