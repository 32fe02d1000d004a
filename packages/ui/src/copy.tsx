import { Check, Copy } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './button.tsx';
import { TextField } from './fields.tsx';

interface CopyButtonProps {
  text: string;
  /** The button's words, if "Copy" is not enough. */
  children?: string;
}

/** Show the text beside it, since a browser may keep its clipboard to itself. */
export function CopyButton({ text, children }: CopyButtonProps): ReactNode {
  const { t } = useTranslation('ui');
  const [outcome, setOutcome] = useState<'copied' | 'notCopied'>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('copied');
    } catch {
      setOutcome('notCopied');
    }
  }

  const icon = outcome === 'copied' ? Check : Copy;
  return (
    <Button variant="secondary" size="small" icon={icon} onClick={copy}>
      <span aria-live="polite">{outcome ? t(outcome) : (children ?? t('copy'))}</span>
    </Button>
  );
}

interface CopyFieldProps {
  label: string;
  hint?: string;
  value: string;
  action?: string;
}

/** A value that is to be pasted somewhere else. */
export function CopyField({ label, hint, value, action }: CopyFieldProps): ReactNode {
  const name = useId();
  return (
    <div className="space-y-2">
      <TextField
        {...{ name, label, hint, value }}
        readOnly
        onFocus={({ target }) => target.select()}
      />
      <CopyButton text={value}>{action}</CopyButton>
    </div>
  );
}
