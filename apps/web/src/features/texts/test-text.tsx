import { testTextSchema, type TextingView, type TextView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import {
  Button,
  ErrorNotice,
  FieldGrid,
  FormSection,
  Notice,
  SelectField,
  TextField,
} from '@reunion/ui';
import { useSubmitForm } from '@reunion/ui/form';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { Send } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { followedTextQuery, standingOf, textingQuery } from './queries.ts';
import { TextOutcome } from './text-outcome.tsx';

function Followed({ sent }: { sent: TextView }): ReactNode {
  const { t } = useTranslation('texts');
  const queryClient = useQueryClient();
  const { data: text, error } = useQuery(followedTextQuery(sent));
  const standing = standingOf(text);
  // Today's use and the log change with it.
  useEffect(() => {
    void queryClient.invalidateQueries({ queryKey: textingQuery.queryKey });
  }, [queryClient, standing]);

  return (
    <>
      <Notice
        tone={standing === 'failed' ? 'danger' : standing === 'delivered' ? 'success' : 'info'}
        title={t(`states.${standing}`)}
      >
        <TextOutcome text={text} />
      </Notice>
      <ErrorNotice error={error} title={t('test.lost')} />
    </>
  );
}

export function TestText({ gateways }: Pick<TextingView, 'gateways'>): ReactNode {
  const { t } = useTranslation('texts');
  const [sent, setSent] = useState<TextView>();
  const { field, submit, busy, failure } = useSubmitForm({
    schema: testTextSchema,
    defaultValues: { phone: '' },
    serverFields: ['phone'],
    send(body) {
      setSent(undefined);
      return api('POST /texts/tests', { body });
    },
    onSent: setSent,
  });

  return (
    <form noValidate onSubmit={submit}>
      <FormSection title={t('test.title')}>
        <FieldGrid>
          <TextField
            {...field('phone')}
            label={t('test.phone')}
            hint={t('test.hint')}
            type="tel"
            autoComplete="tel"
          />
          {gateways.length > 1 && (
            <SelectField {...field('gateway')} label={t('gateway.title')}>
              {gateways.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </SelectField>
          )}
        </FieldGrid>
        <ErrorNotice error={failure} />
        <div aria-live="polite" className="space-y-3 empty:hidden">
          {sent && <Followed key={sent.id} sent={sent} />}
        </div>
        <Button type="submit" variant="secondary" icon={Send} busy={busy}>
          {t('test.send')}
        </Button>
      </FormSection>
    </form>
  );
}
