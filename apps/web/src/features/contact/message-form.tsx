import type { NewMessage } from '@reunion/contracts';
import { api, ApiError, useViewer } from '@reunion/plugin-sdk/web';
import { Button, ErrorNotice, Notice, TextArea, TextField } from '@reunion/ui';
import { useMutation } from '@tanstack/react-query';
import { type ChangeEvent, type ComponentProps, type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';

const BLANK = { name: '', email: '', phone: '', text: '' };
const FIELDS = ['name', 'email', 'phone', 'text'] as const;
type Field = (typeof FIELDS)[number];

/**
 * The server alone checks this form. It is on the landing page, where the schemas would cost a
 * slow line more time than the round trip that they save.
 */
export function MessageForm(): ReactNode {
  const { t } = useTranslation();
  const { user } = useViewer();
  const formId = useId();
  const [values, setValues] = useState({
    ...BLANK,
    email: user?.email ?? '',
    phone: user?.phone ?? '',
  });
  const [errors, setErrors] = useState<Record<string, { message: string } | undefined>>({});

  const sending = useMutation({
    mutationFn: (body: NewMessage) => api('POST /messages', { body }),
    onMutate: () => setErrors({}),
    onSuccess: () => setValues(BLANK),
    onError(error) {
      const refused = (error instanceof ApiError && error.problem.errors) || {};
      setErrors(refused);
      const first = FIELDS.find((name) => name in refused);
      if (first) document.getElementById(formId + first)?.focus();
    },
  });

  const field = (
    name: Field,
  ): ComponentProps<typeof TextField> & ComponentProps<typeof TextArea> => ({
    name: formId + name,
    label: t(`message.${name}`),
    value: values[name],
    error: errors[name]?.message,
    onChange({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) {
      setValues((before) => ({ ...before, [name]: target.value }));
      setErrors((before) => ({ ...before, [name]: undefined }));
      if (!sending.isPending) sending.reset();
    },
  });

  return (
    <form
      noValidate
      className="@container space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        sending.mutate(values);
      }}
    >
      <TextField {...field('name')} autoComplete="name" maxLength={200} />
      <div className="grid grid-cols-1 gap-4 @md:grid-cols-2">
        <TextField {...field('email')} type="email" autoComplete="email" />
        <TextField {...field('phone')} type="tel" autoComplete="tel" maxLength={40} optional />
      </div>
      <TextArea {...field('text')} rows={8} maxLength={5000} />
      {sending.isSuccess && <Notice tone="success">{t('message.sent')}</Notice>}
      <ErrorNotice title={t('message.failed')} error={sending.error} />
      <Button type="submit" busy={sending.isPending} className="w-full @md:w-auto">
        {t(sending.isPending ? 'message.sending' : 'message.send')}
      </Button>
    </form>
  );
}
