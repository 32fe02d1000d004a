import type { ReportView } from '@reunion/contracts';
import { Button, ButtonLink, TextField, useHydrated, useReportWording } from '@reunion/ui';
import { MessageCircle, Share2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { endedOtherwise, LISTED_STATUSES } from './vocabulary.ts';

/** Only the kind and the address travel, since this viewer may see a name that the public may not. */
export function ShareButtons({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation();
  const { kind } = useReportWording();
  // Said beside the buttons, since a toast would lie under the dialog that they may be in.
  const [outcome, setOutcome] = useState<'copied' | 'byHand'>();
  const hydrated = useHydrated();
  if (report.audience !== 'public' || !LISTED_STATUSES.includes(report.status)) return null;
  if (report.outcome === 'declines-contact' || endedOtherwise(report)) return null;

  // Only the browser knows by which of the portal's addresses it came.
  if (!hydrated) return <div className="h-11 w-56 noscript:hidden" />;

  const url = `${window.location.origin}/reports/${report.id}`;
  const text = kind(report);

  async function share(): Promise<void> {
    try {
      if (typeof navigator.share === 'function') return await navigator.share({ text, url });
      await navigator.clipboard.writeText(url);
      setOutcome('copied');
    } catch (error) {
      const cancelled = error instanceof DOMException && error.name === 'AbortError';
      setOutcome(cancelled ? undefined : 'byHand');
    }
  }

  return (
    <div className="*:not-empty:not-first:mt-3">
      <div className="flex gap-2">
        <Button variant="secondary" size="small" icon={Share2} onClick={share}>
          {t('report.share')}
        </Button>
        <ButtonLink
          to={`https://wa.me/?text=${encodeURIComponent(`${text}: ${url}`)}`}
          target="_blank"
          rel="noreferrer"
          variant="secondary"
          size="small"
          icon={MessageCircle}
        >
          {t('report.shareOnWhatsApp')}
        </ButtonLink>
      </div>
      <output className="block text-sm font-medium text-success">
        {outcome === 'copied' && t('report.linkCopied')}
      </output>
      {outcome === 'byHand' && (
        <TextField
          name="link"
          label={t('report.copyByHand')}
          value={url}
          readOnly
          onFocus={({ target }) => target.select()}
        />
      )}
    </div>
  );
}
