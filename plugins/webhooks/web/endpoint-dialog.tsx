import { ApiError } from '@reunion/plugin-sdk/web';
import { ActionDialog, Checkbox, FieldGroup, Notice, TextField } from '@reunion/ui';
import type { UseMutationResult } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Choices } from '../endpoints.ts';
import { EVENTS } from '../events.ts';

export type Draft = Omit<Choices, 'enabled'>;

const BLANK: Draft = { url: '', name: '', events: [...EVENTS], view: 'public' };

function refusalsOf(error: Error | null): Partial<Record<string, { message: string }>> {
  return (error instanceof ApiError && error.problem.errors) || {};
}

/** On a phone the warning would appear below the dialog's edge. */
function bringIntoSight(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

interface EndpointDialogProps {
  /** Absent for a new one. */
  endpoint?: Draft;
  saving: Pick<UseMutationResult<unknown, Error, Draft>, 'error' | 'isPending' | 'reset'> & {
    mutate: (draft: Draft, options: { onError: (error: Error) => void }) => void;
  };
  onClose: () => void;
}

export function EndpointDialog({ endpoint, saving, onClose }: EndpointDialogProps): ReactNode {
  const { t } = useTranslation('webhooks');
  const [{ url, name, events, view }, setDraft] = useState(endpoint ?? BLANK);
  const refusals = refusalsOf(saving.error);

  function change(changes: Partial<Draft>): void {
    setDraft({ url, name, events, view, ...changes });
    if (Object.keys(changes).some((field) => field in refusals)) saving.reset();
  }

  function save(): void {
    const onError = (error: Error): void =>
      document.getElementById(Object.keys(refusalsOf(error))[0] ?? '')?.focus();
    saving.mutate({ url, name, events, view }, { onError });
  }

  return (
    <ActionDialog
      title={t(endpoint ? 'form.editTitle' : 'add')}
      action={t(endpoint ? 'form.save' : 'form.add')}
      busy={saving.isPending}
      error={Object.keys(refusals).length > 0 ? null : saving.error}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        name="url"
        type="url"
        label={t('form.url')}
        hint={t('form.urlHint')}
        error={refusals.url?.message}
        value={url}
        onChange={({ target }) => change({ url: target.value })}
      />
      <TextField
        name="name"
        optional
        label={t('form.name')}
        error={refusals.name?.message}
        value={name}
        onChange={({ target }) => change({ name: target.value })}
      />
      <FieldGroup
        name="events"
        label={t('form.events')}
        hint={t('form.eventsHint')}
        error={refusals.events && t('form.noEvents')}
      >
        {EVENTS.map((event) => (
          <Checkbox
            key={event}
            label={t(`types.${event}`)}
            checked={events.includes(event)}
            onChange={({ target }) =>
              change({
                events: target.checked ? [...events, event] : events.filter((one) => one !== event),
              })
            }
          />
        ))}
      </FieldGroup>
      <FieldGroup name="view" label={t('form.view')}>
        {(['public', 'staff'] as const).map((one) => (
          <Checkbox
            key={one}
            type="radio"
            name="view"
            label={t(`views.${one}`)}
            checked={view === one}
            onChange={() => change({ view: one })}
          />
        ))}
      </FieldGroup>
      {view === 'staff' && (
        <div ref={endpoint?.view === 'staff' ? undefined : bringIntoSight}>
          <Notice tone="warning">{t('form.staffWarning')}</Notice>
        </div>
      )}
    </ActionDialog>
  );
}
