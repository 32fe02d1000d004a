import { isFoundByGuest } from '@reunion/contracts';
import { ApiError, isProblem } from '@reunion/plugin-sdk/web';
import { Button, ButtonLink, ErrorNotice, ErrorSummary, Notice, ProgressBar } from '@reunion/ui';
import { type ComponentType, type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { CardFields } from './card-fields.tsx';
import { DuplicateHints } from './duplicate-hints.tsx';
import { filesOf } from './form-values.ts';
import {
  type CategoryChoice,
  PhotoSuggestions,
  type TickedSuggestions,
} from './photo-suggestions.tsx';
import { type FieldsProps, ReportFields } from './report-fields.tsx';
import { useFieldLabels } from './use-field-labels.ts';
import { type Posted, type ReportFormOptions, useReportForm } from './use-report-form.ts';
import { useIsShrinking } from './use-shrink-photos.ts';

export interface ReportFormProps<Answer extends Posted> extends ReportFormOptions<Answer> {
  texts: { submit: string; sending: string; failed: (status?: number) => string };
  /** Adds a Cancel button, which also drops the draft. */
  onCancel?: () => void;
  pointsOutDuplicates?: boolean;
  /** Offers what plugins read in the first photo. */
  readsPhoto?: boolean;
  choice?: CategoryChoice;
  /** In place of the whole form's. */
  fields?: ComponentType<FieldsProps>;
  /** Further fields, which the caller holds and sends. */
  children?: ReactNode;
}

/** The one form for every category and direction, for new reports and for edits. */
export function ReportForm<Answer extends Posted>({
  texts,
  onCancel,
  pointsOutDuplicates,
  readsPhoto,
  choice,
  fields,
  children,
  ...options
}: ReportFormProps<Answer>): ReactNode {
  const { t } = useTranslation(['report-form', 'ui']);
  const { form, restored, discardDraft, submit, submitAsNew, sending, uploaded, error } =
    useReportForm(options);
  const { byGuest } = options.rules;
  const WholeFields = isFoundByGuest(options.rules) ? CardFields : ReportFields;
  const Fields = fields ?? WholeFields;
  const ticked = useRef<TickedSuggestions>(null);
  const shrinking = useIsShrinking();
  const status = error instanceof ApiError ? error.problem.status : undefined;
  const errors = useFieldLabels(options.rules).flatMap(([fieldId, label]) => {
    const message = form.errorOf(fieldId);
    return message ? [{ fieldId, text: t('form.summaryLine', { label, message }) }] : [];
  });

  return (
    <form
      noValidate
      className="space-y-5 dense:space-y-3"
      onSubmit={(event) => {
        if (ticked.current?.takeBeforeSending() === false) event.preventDefault();
        else void submit(event);
      }}
    >
      {errors.length > 0 && <ErrorSummary key={form.formState.submitCount} errors={errors} />}
      {restored && (
        <Notice>
          <p>{t('form.restored')}</p>
          <Button variant="secondary" size="small" onClick={discardDraft}>
            {t('form.discard')}
          </Button>
        </Notice>
      )}

      <Fields form={form} rules={options.rules}>
        {readsPhoto && (
          <PhotoSuggestions form={form} rules={options.rules} choice={choice} ticked={ticked} />
        )}
      </Fields>
      {children}
      {pointsOutDuplicates && <DuplicateHints form={form} rules={options.rules} />}

      {isProblem(error, 'idempotency_key_reused') ? (
        <Notice tone="warning" title={t('form.alreadySent')}>
          <p>{t(byGuest ? 'guest.alreadySentHint' : 'form.alreadySentHint')}</p>
          <div className="flex flex-wrap gap-2">
            {!byGuest && (
              <ButtonLink to="/dash" size="small" onClick={discardDraft}>
                {t('form.myReports')}
              </ButtonLink>
            )}
            <Button variant="secondary" size="small" onClick={submitAsNew}>
              {t('form.sendAsNew')}
            </Button>
          </div>
        </Notice>
      ) : (
        !options.onFailed &&
        !isProblem(error, 'changed_meanwhile') && (
          <ErrorNotice error={error} title={texts.failed(status)} />
        )
      )}
      {sending && filesOf(form.getValues('photos')).length > 0 && (
        <ProgressBar
          label={t(uploaded < 1 ? 'form.uploading' : 'form.saving')}
          fraction={uploaded < 1 ? uploaded : undefined}
        />
      )}
      <div className="grid gap-3 sm:flex">
        <Button type="submit" className="sm:min-w-48" busy={sending} disabled={shrinking}>
          {sending ? texts.sending : texts.submit}
        </Button>
        {onCancel && (
          <Button
            variant="secondary"
            disabled={sending}
            onClick={() => {
              discardDraft();
              onCancel();
            }}
          >
            {t('ui:cancel')}
          </Button>
        )}
      </div>
    </form>
  );
}
