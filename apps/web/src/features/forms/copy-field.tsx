import { Button, TextField } from '@reunion/ui';
import { Check, Copy } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';

interface CopyFieldProps {
  label: string;
  hint?: string;
  value: string;
  /** The button's text, if "Copy" is not enough. */
  action?: string;
}

/** A value that is to be pasted somewhere else. */
export function CopyField({ label, hint, value, action }: CopyFieldProps): ReactNode {
  const { t } = useTranslation('ui');
  const fieldId = useId();
  const [copied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      setCopied(true);
    } catch {
      // Where the browser keeps the clipboard to itself, the value is selected for copying by hand.
      document.getElementById(fieldId)?.focus();
    }
  }

  return (
    <div className="space-y-2">
      <TextField
        {...{ name: fieldId, label, hint, value }}
        readOnly
        onFocus={({ target }) => target.select()}
      />
      <Button variant="secondary" size="small" icon={copied ? Check : Copy} onClick={copy}>
        <span aria-live="polite">{copied ? t('copied') : (action ?? t('copy'))}</span>
      </Button>
    </div>
  );
}
