import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { classes } from './classes.ts';

export interface FieldProps {
  /** Also the id of the control, by which an error summary finds it. */
  name: string;
  /** Another id, for a page that has two fields of one name. */
  id?: string;
  label: string;
  hint?: ReactNode;
  error?: string;
  optional?: boolean;
}

const CONTROL =
  'block min-h-12 w-full rounded-lg border border-edge bg-white px-3 py-2 aria-invalid:border-danger aria-invalid:ring-1 aria-invalid:ring-danger dense:min-h-9 dense:py-1';

function describedBy({ name, id = name, hint, error }: FieldProps): string | undefined {
  return classes(Boolean(hint) && `${id}-hint`, error && `${id}-error`) || undefined;
}

function LabelText({ label, optional }: FieldProps): ReactNode {
  const { t } = useTranslation('ui');
  return (
    <>
      {label}
      {optional && <span className="font-normal text-muted"> {t('optional')}</span>}
    </>
  );
}

function Messages({ name, id = name, hint, error }: FieldProps): ReactNode {
  const { t } = useTranslation('ui');
  return (
    <>
      {hint && (
        <p id={`${id}-hint`} className="text-sm text-muted">
          {hint}
        </p>
      )}
      {error && (
        <p id={`${id}-error`} className="font-semibold text-danger">
          <span className="sr-only">{t('errorPrefix')} </span>
          {error}
        </p>
      )}
    </>
  );
}

interface ControlProps {
  id: string;
  name: string;
  className: string;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

function Field({
  children,
  ...field
}: FieldProps & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const { name, id = name, error } = field;
  return (
    <div className="flex min-w-0 flex-col">
      <label htmlFor={id} className="font-semibold">
        <LabelText {...field} />
      </label>
      <Messages {...field} />
      {/* Keeps the controls of one row level when only one of them has a hint. */}
      <div className="mt-auto pt-1.5">
        {children({
          id,
          name,
          className: CONTROL,
          'aria-invalid': Boolean(error),
          'aria-describedby': describedBy(field),
        })}
      </div>
    </div>
  );
}

export function TextField(props: FieldProps & ComponentProps<'input'>): ReactNode {
  const { name, id, label, hint, error, optional, ...input } = props;
  return (
    <Field {...{ name, id, label, hint, error, optional }}>
      {(control) => <input {...control} {...input} />}
    </Field>
  );
}

export function TextArea(props: FieldProps & ComponentProps<'textarea'>): ReactNode {
  const { name, label, hint, error, optional, ...textarea } = props;
  return (
    <Field {...{ name, label, hint, error, optional }}>
      {(control) => <textarea rows={3} {...control} {...textarea} />}
    </Field>
  );
}

export function SelectField(props: FieldProps & ComponentProps<'select'>): ReactNode {
  const { name, label, hint, error, optional, ...select } = props;
  return (
    <Field {...{ name, label, hint, error, optional }}>
      {(control) => (
        <select {...control} className={`${CONTROL} select-arrow truncate pr-9`} {...select} />
      )}
    </Field>
  );
}

/** Several controls that answer one question. */
export function FieldGroup({
  children,
  ...field
}: FieldProps & { children: ReactNode }): ReactNode {
  return (
    <fieldset
      id={field.name}
      tabIndex={-1}
      aria-describedby={describedBy(field)}
      className="min-w-0"
    >
      <legend className="font-semibold">
        <LabelText {...field} />
      </legend>
      <Messages {...field} />
      <div className="mt-2">{children}</div>
    </fieldset>
  );
}

/** A checkbox or, with `type="radio"`, a radio button. The whole row is its target. */
export function Checkbox({
  label,
  ...input
}: ComponentProps<'input'> & { label: string }): ReactNode {
  return (
    <label className="flex min-h-11 cursor-pointer items-center gap-3 py-1.5 dense:min-h-9">
      <input type="checkbox" className="size-6 shrink-0 dense:size-5" {...input} />
      {label}
    </label>
  );
}
