import type { NewReferral, PartnerMatchView } from '@reunion/contracts';
import { ActionDialog, Checkbox, FieldGroup, Notice, TextArea } from '@reunion/ui';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { WithCategories } from '../reports/with-categories.tsx';
import { referableOf, useReferredRows } from './referred-rows.ts';

interface ReferralDialogProps {
  match: PartnerMatchView;
  busy: boolean;
  error: Error | null;
  onSend: (referral: NewReferral) => void;
  onClose: () => void;
}

function toggled(chosen: string[], one: string): string[] {
  return chosen.includes(one) ? chosen.filter((other) => other !== one) : [...chosen, one];
}

/** Enter on a checkbox would send the form, and a referral cannot be called back. */
function ignoreEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter') event.preventDefault();
}

/** The button stays in sight while the form's end does not. */
function reveal(notice: HTMLElement | null): void {
  notice?.scrollIntoView({ block: 'nearest' });
}

export function ReferralDialog({ match, onSend, ...dialog }: ReferralDialogProps): ReactNode {
  const { t } = useTranslation('partners');
  const { report, partnerName: partner, state } = match;
  const rowsOf = useReferredRows();
  const [fields, setFields] = useState<string[]>([]);
  const [photoIds, setPhotoIds] = useState<string[]>([]);
  const [message, setMessage] = useState('');
  const [missed, setMissed] = useState(false);
  const isEmpty = fields.length + photoIds.length === 0 && message.trim() === '';
  // Otherwise the partner would confirm it without knowing that it tells of a death.
  const hidesDeath = report.condition === 'deceased' && !fields.includes('condition');
  const isRefused = isEmpty || hidesDeath;

  return (
    <ActionDialog
      {...dialog}
      title={t('refer.title', { partner })}
      action={t('refer.submit')}
      onSubmit={() => (isRefused ? setMissed(true) : onSend({ fields, photoIds, message }))}
    >
      <p>
        {t('refer.lead', { reference: report.reference })}{' '}
        {state === 'rejected' && t('refer.reopens')}
      </p>
      {report.photos.length > 0 && (
        <FieldGroup name="photoIds" label={t('refer.photos')}>
          <div className="flex flex-wrap gap-3">
            {report.photos.map(({ id, smallUrl }, index) => (
              <label key={id} className="flex cursor-pointer items-center gap-3">
                <input
                  type="checkbox"
                  className="size-6 shrink-0 dense:size-5"
                  checked={photoIds.includes(id)}
                  onKeyDown={ignoreEnter}
                  onChange={() => setPhotoIds(toggled(photoIds, id))}
                />
                <img
                  src={smallUrl}
                  alt={t('refer.photo', { number: index + 1 })}
                  className="size-20 rounded-lg bg-sand object-contain"
                />
              </label>
            ))}
          </div>
        </FieldGroup>
      )}
      <FieldGroup name="fields" label={t('refer.fields')} hint={t('refer.fieldsHint')}>
        <WithCategories>
          {(categories) => (
            <div className="whitespace-pre-line wrap-anywhere">
              {rowsOf(referableOf(report, categories)).map(({ field, label, value }) => (
                <Checkbox
                  key={field}
                  label={t('refer.field', { label, value })}
                  checked={fields.includes(field)}
                  onKeyDown={ignoreEnter}
                  onChange={() => setFields(toggled(fields, field))}
                />
              ))}
            </div>
          )}
        </WithCategories>
      </FieldGroup>
      <TextArea
        name="message"
        label={t('refer.message')}
        optional
        maxLength={2000}
        value={message}
        onChange={({ target }) => setMessage(target.value)}
      />
      <Notice tone="warning">{t('refer.warning')}</Notice>
      {missed && isRefused && (
        <div ref={reveal}>
          <Notice tone="danger">{t(hidesDeath ? 'refer.condition' : 'refer.empty')}</Notice>
        </div>
      )}
    </ActionDialog>
  );
}
