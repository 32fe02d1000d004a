import { useViewer } from '@reunion/plugin-sdk/web';
import { Button, ButtonLink, Dialog, Notice, TextField } from '@reunion/ui';
import { Check, Copy } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';

function PrivateLink({ path, gaveEmail }: { path: string; gaveEmail: boolean }): ReactNode {
  const { t } = useTranslation(['conversations', 'app']);
  const fieldId = useId();
  const [copied, setCopied] = useState(false);
  const url = window.location.origin + path;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      setCopied(true);
    } catch {
      // Where the browser keeps the clipboard to itself, the link is selected for copying by hand.
      document.getElementById(fieldId)?.focus();
    }
  }

  return (
    <div className="space-y-2">
      <TextField
        name={fieldId}
        label={t('sent.link')}
        hint={t(gaveEmail ? 'sent.linkHintMailed' : 'sent.linkHint')}
        value={url}
        readOnly
        onFocus={({ target }) => target.select()}
      />
      <Button variant="secondary" size="small" icon={copied ? Check : Copy} onClick={copy}>
        <span aria-live="polite">{t(copied ? 'sent.copied' : 'sent.copy')}</span>
      </Button>
    </div>
  );
}

interface TipSentProps {
  tip: { id: string; accessKey: string; held: boolean; gaveEmail: boolean };
  toStaff: boolean;
  onClose: () => void;
}

export function TipSent({ tip, toStaff, onClose }: TipSentProps): ReactNode {
  const { t } = useTranslation(['conversations', 'ui']);
  const { user } = useViewer();
  const path = `/conversations/${tip.id}${user ? '' : `#${tip.accessKey}`}`;
  return (
    <Dialog
      title={t('sent.title')}
      onClose={onClose}
      actions={
        <>
          <Button variant="secondary" onClick={onClose}>
            {t('ui:close')}
          </Button>
          <ButtonLink to={path}>{t('sent.open')}</ButtonLink>
        </>
      }
    >
      {/* Takes the first focus, so that what happens next is read before the link. */}
      <div tabIndex={-1}>
        {tip.held ? (
          <Notice tone="warning">{t('sent.held')}</Notice>
        ) : (
          <Notice tone="success">{t(toStaff ? 'sent.toStaff' : 'sent.delivered')}</Notice>
        )}
      </div>
      {user ? (
        <p>{t('sent.onDashboard')}</p>
      ) : (
        <PrivateLink path={path} gaveEmail={tip.gaveEmail} />
      )}
    </Dialog>
  );
}
