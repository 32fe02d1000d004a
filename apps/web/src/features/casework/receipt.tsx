import type { ReceiptView } from '@reunion/contracts';
import { usePortal, useTimeText } from '@reunion/plugin-sdk/web';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Brand } from '../shell/brand.tsx';
import './receipt.css';

function Signature({ party, name }: { party: string; name: string }): ReactNode {
  return (
    <div className="mt-14 min-w-0 border-t border-ink pt-1.5">
      <p className="text-sm text-muted">{party}</p>
      <p className="line-clamp-1 font-semibold">{name}</p>
    </div>
  );
}

interface ReceiptProps {
  receipt: ReceiptView;
  /** A remark that is printed with it. */
  children: ReactNode;
}

export function Receipt({ receipt, children }: ReceiptProps): ReactNode {
  const { t } = useTranslation(['casework', 'returns']);
  const { name, contact } = usePortal();
  const timeText = useTimeText();
  const { subject, receiverName, handedOverBy, guardianCheck, method, office } = receipt;
  const byCourier = method === 'courier';
  const alongWith = receipt.alongWith.map(({ title, reference }) =>
    title ? `${title} (${reference})` : reference,
  );
  const declaration = subject === 'person' ? 'receipt.declarePerson' : 'receipt.declareThing';
  const checks = [receipt.againstCode && t('receipt.againstCode'), receipt.identityCheck];

  const lines = [
    [t(`receipt.subjects.${subject}`), receipt.title],
    [t('receipt.reference'), receipt.reference],
    [t('returns:receipt.alongWith'), alongWith.join(', ')],
    [t('receipt.lostReference'), receipt.lostReference],
    [t('receipt.time'), timeText(receipt.createdAt)],
    [t('returns:receipt.office'), office && `${office.name}, ${office.address}`],
    [t(byCourier ? 'returns:receiver.courier' : 'receipt.receiver'), receiverName],
    [t('returns:receipt.onBehalfOf'), receipt.onBehalfOf],
    [t('returns:receipt.authority'), receipt.authorityCheck],
    [t('returns:carrier'), receipt.carrier],
    [t('returns:trackingNumber'), receipt.trackingNumber],
    [t('receipt.identity'), checks.filter(Boolean).join('. ')],
    [t('handover.relationship'), guardianCheck?.relationship],
    [t('handover.guardian'), guardianCheck?.evidence],
    [t('receipt.giver'), handedOverBy],
  ].filter(([, value]) => value);

  return (
    <article
      data-receipt
      className="card p-5 wrap-anywhere sm:p-10 print:rounded-none print:border-0 print:p-0 print:text-[10pt]/snug print:shadow-none"
    >
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2 border-b-3 border-accent pb-4">
        <Brand name={name} />
        <p className="text-sm whitespace-pre-line text-muted sm:text-right">
          {[contact.location, contact.phone, contact.email].filter(Boolean).join('\n')}
        </p>
      </div>
      <h2 className="mt-6 font-heading text-2xl font-bold text-accent">{t('receipt.title')}</h2>
      <div className="mt-3 empty:hidden">{children}</div>
      <dl className="mt-3 divide-y divide-line">
        {lines.map(([label, value]) => (
          <div key={label} className="grid gap-x-4 py-2 print:py-1.5 sm:grid-cols-[10rem_1fr]">
            <dt className="text-muted">{label}</dt>
            <dd className="font-medium">{value}</dd>
          </div>
        ))}
      </dl>
      <p className="mt-5">
        {t(method === 'collection' ? declaration : `returns:receipt.declare.${method}`)}
      </p>
      <div className="grid break-inside-avoid gap-x-10 sm:grid-cols-2">
        <Signature
          party={t(byCourier ? 'returns:receipt.courierSigns' : 'receipt.receiverSigns')}
          name={byCourier ? receipt.carrier : receiverName}
        />
        <Signature party={t('receipt.giverSigns')} name={handedOverBy} />
      </div>
      <p className="mt-5 text-xs text-muted">{t('receipt.number', { id: receipt.id })}</p>
    </article>
  );
}
