import { type Destination, destinationSchema } from '@reunion/contracts';
import { api, isProblem } from '@reunion/plugin-sdk/web';
import { ActionDialog, SelectField, TextArea, TextField } from '@reunion/ui';
import { newIdempotencyKey } from '@reunion/ui/form';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { useCaseChanged } from '../decisions/queries.ts';
import { useDraftFields } from '../drafts/use-draft-fields.ts';
import { BatchFailure } from './batch-failure.tsx';

const BLANK = { destination: '', recipient: '', earlyReason: '' };

interface DisposeDialogProps {
  reportIds: string[];
  onClose: (failure: Error | null) => void;
}

export function DisposeDialog({ reportIds, onClose }: DisposeDialogProps): ReactNode {
  const { t } = useTranslation('stock');
  const navigate = useNavigate();
  const changed = useCaseChanged();
  const { values, change, clear } = useDraftFields('disposal', BLANK);
  const [key] = useState(newIdempotencyKey);
  const [checked, setChecked] = useState(false);
  // Only the server knows of something inside a bag that has a longer holding time.
  const [isEarly, setIsEarly] = useState(false);
  const chosen = destinationSchema.safeParse(values.destination).data;
  const count = reportIds.length;

  const { mutate, isPending, error } = useMutation({
    mutationFn(destination: Destination) {
      const earlyReason = isEarly ? values.earlyReason : '';
      const body = { reportIds, destination, recipient: values.recipient, earlyReason };
      return api('POST /disposals', { headers: { 'idempotency-key': key }, body });
    },
    onSuccess: clear,
    onError: (failure) => isProblem(failure, 'not_due') && setIsEarly(true),
    onSettled: () => void changed(),
  });

  return (
    <ActionDialog
      destructive
      title={t('dispose.question', { count })}
      action={t('dispose.confirm')}
      busy={isPending}
      onClose={() => onClose(error)}
      onSubmit={() => {
        setChecked(true);
        if (chosen)
          mutate(chosen, { onSuccess: ({ id }) => void navigate(`/admin/stock/disposals/${id}`) });
      }}
    >
      <p>{t('dispose.means', { count })}</p>
      <SelectField
        name="destination"
        label={t('dispose.destination')}
        value={values.destination}
        error={checked && !chosen ? t('dispose.destinationNeeded') : undefined}
        onChange={({ target }) => change('destination', target.value)}
      >
        <option value="">{t('fields.choose')}</option>
        {destinationSchema.options.map((destination) => (
          <option key={destination} value={destination}>
            {t(`destinations.${destination}`)}
          </option>
        ))}
      </SelectField>
      <TextField
        optional
        name="recipient"
        label={t('dispose.recipient')}
        hint={t('dispose.recipientHint')}
        maxLength={200}
        value={values.recipient}
        onChange={({ target }) => change('recipient', target.value)}
      />
      <BatchFailure error={error} list="disposals" />
      {isEarly && (
        <TextArea
          name="earlyReason"
          label={t('dispose.reason')}
          maxLength={500}
          value={values.earlyReason}
          onChange={({ target }) => change('earlyReason', target.value)}
        />
      )}
    </ActionDialog>
  );
}
