import type { NewMessage } from '@reunion/contracts';
import { api, ApiError, useViewer } from '@reunion/plugin-sdk/web';
import { Button, ErrorNotice, Notice, TextArea, TextField } from '@reunion/ui';
import { useMutation } from '@tanstack/react-query';
import { type ComponentProps, type ReactNode, useId, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';

const FIELDS = ['name', 'email', 'phone', 'text'] as const;
type Field = (typeof FIELDS)[number];

/**
 * The server alone checks this form. It is on the landing page, where the schemas would cost a
 * slow line more time than the round trip that they save. The fields keep their own values,
 * since someone may type in them before the script has arrived.
 */
export function MessageForm(): ReactNode {
  const { t } = useTranslation();
  const { user } = useViewer();
  const formId = useId();
  const form = useRef<HTMLFormElement>(null);
  const [errors, setErrors] = useState<Record<string, { message: string } | undefined>>({});

  const sending = useMutation({
    mutationFn: (body: NewMessage) => api('POST /messages', { body }),
    onMutate: () => setErrors({}),
    onSuccess: () => form.current?.reset(),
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
    error: errors[name]?.message,
    onChange() {
      setErrors((before) => ({ ...before, [name]: undefined }));
      if (!sending.isPending) sending.reset();
    },
  });

  return (
    <form
      ref={form}
      noValidate
      // Sends nothing by itself, where the default would put what was typed into the address.
      method="dialog"
      className="@container space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        const typed = new FormData(event.currentTarget);
        const read = (name: Field): string => {
          const value = typed.get(formId + name);
          return typeof value === 'string' ? value : '';
        };
        sending.mutate({
          name: read('name'),
          email: read('email'),
          phone: read('phone'),
          text: read('text'),
        });
      }}
    >
      <TextField {...field('name')} autoComplete="name" maxLength={200} />
      <div className="grid grid-cols-1 gap-4 @md:grid-cols-2">
        <TextField
          {...field('email')}
          defaultValue={user?.email ?? ''}
          type="email"
          autoComplete="email"
        />
        <TextField
          {...field('phone')}
          defaultValue={user?.phone ?? ''}
          type="tel"
          autoComplete="tel"
          maxLength={40}
          optional
        />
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
