import { Button, toast } from '@reunion/ui';
import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** Show the text beside it, since a browser may keep its clipboard to itself. */
export function CopyButton({ text, children }: { text: string; children: string }): ReactNode {
  const { t } = useTranslation('people');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      toast(t('copied'));
    } catch {
      toast(t('notCopied'));
    }
  }

  return (
    <Button variant="secondary" size="small" icon={Copy} onClick={copy}>
      {children}
    </Button>
  );
}
