import type { ReportView } from '@reunion/contracts';
import { Button, ButtonLink, TextField, toast, useHydrated, useReportWording } from '@reunion/ui';
import { MessageCircle, Share2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { LISTED_STATUSES } from './vocabulary.ts';

/** Only the kind and the address travel, since this viewer may see a name that the public may not. */
export function ShareButtons({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation();
  const { kind } = useReportWording();
  const [byHand, setByHand] = useState(false);
  const hydrated = useHydrated();
  if (report.audience !== 'public' || !LISTED_STATUSES.includes(report.status)) return null;
  if (report.outcome === 'declines-contact') return null;

  // Only the browser knows by which of the portal's addresses it came.
  if (!hydrated) return <div className="h-11 w-56 noscript:hidden" />;

  const url = `${window.location.origin}/reports/${report.id}`;
  const text = kind(report);

  async function share(): Promise<void> {
    try {
      if (typeof navigator.share === 'function') return await navigator.share({ text, url });
      await navigator.clipboard.writeText(url);
      toast(t('report.linkCopied'));
    } catch (error) {
      const cancelled = error instanceof DOMException && error.name === 'AbortError';
      setByHand(!cancelled);
    }
  }

  return (
    <div className="space-y-3">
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
      {byHand && (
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
