import { Button, Dialog, TextArea } from '@reunion/ui';
import { Check, Copy } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';

export function SecretDialog({
  secret,
  onClose,
}: {
  secret: string;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('webhooks');
  const box = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(secret);
      setCopied(true);
    } catch {
      // Without the clipboard, it is left ready to be copied by hand.
      box.current?.select();
    }
  }

  return (
    <Dialog
      title={t('secret.title')}
      onClose={onClose}
      actions={
        <>
          <Button variant="secondary" icon={copied ? Check : Copy} onClick={() => void copy()}>
            {t(copied ? 'secret.copied' : 'secret.copy')}
          </Button>
          <Button onClick={onClose}>{t('secret.done')}</Button>
        </>
      }
    >
      <p>{t('secret.text')}</p>
      <div className="[&_textarea]:resize-none [&_textarea]:font-mono [&_textarea]:break-all">
        <TextArea
          ref={box}
          name="secret"
          label={t('secret.label')}
          rows={2}
          readOnly
          value={secret}
        />
      </div>
    </Dialog>
  );
}
