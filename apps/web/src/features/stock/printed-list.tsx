import { usePortal } from '@reunion/plugin-sdk/web';
import { Button } from '@reunion/ui';
import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import '../casework/receipt.css';
import { Brand } from '../shell/brand.tsx';

export function PrintButton({ children }: { children: string }): ReactNode {
  return (
    <Button variant="secondary" icon={Printer} onClick={() => window.print()}>
      {children}
    </Button>
  );
}

/** A fact without a value is left out. */
export function Facts({ facts }: { facts: [label: string, value: string][] }): ReactNode {
  return (
    <dl className="grid grid-cols-2 gap-x-6 gap-y-2 wrap-anywhere sm:grid-cols-3">
      {facts
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label}>
            <dt className="text-sm text-muted print:text-[8.5pt]">{label}</dt>
            <dd className="font-semibold">{value}</dd>
          </div>
        ))}
    </dl>
  );
}

interface PrintedListProps {
  title: string;
  facts: [label: string, value: string][];
  /** Who signs, each with their name if it is known. */
  signers: [role: string, name: string][];
  /** The signatures may come alone on the last page, so they say what they are for. */
  summary: string;
  children: ReactNode;
}

/** A list that is printed on A4, without the page around it, and signed. */
export function PrintedList(props: PrintedListProps): ReactNode {
  const { title, facts, signers, summary, children } = props;
  const { t } = useTranslation('stock');
  const portal = usePortal();
  return (
    <article
      data-receipt
      aria-label={title}
      className="space-y-5 card p-4 sm:p-6 dense:rounded-xl print:rounded-none print:border-0 print:p-0 print:text-[10pt]/snug print:shadow-none"
    >
      <div className="hidden items-center justify-between gap-6 border-b-3 border-accent pb-3 print:flex">
        <Brand name={portal.name} />
        <h2 className="text-xl heading whitespace-nowrap">{title}</h2>
      </div>
      <Facts facts={facts} />
      {children}
      <div className="hidden break-inside-avoid pt-2 print:block">
        <p className="font-semibold">
          {title} · {summary}
        </p>
        <div className="mt-3 grid grid-cols-3 gap-x-8">
          {signers.map(([role, name]) => (
            <div key={role} className="flex min-w-0 flex-col">
              <p className="font-semibold">{role}</p>
              <p className="min-h-9 grow content-end wrap-anywhere">{name}</p>
              {(['name', 'signature', 'date'] as const).map((line) => (
                <p key={line} className="h-14 border-t border-ink text-[8.5pt] text-muted last:h-5">
                  {t(`sign.${line}`)}
                </p>
              ))}
            </div>
          ))}
        </div>
      </div>
    </article>
  );
}
