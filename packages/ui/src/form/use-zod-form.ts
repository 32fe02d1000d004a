import { zodResolver } from '@hookform/resolvers/zod';
import {
  type DefaultValues,
  type FieldError,
  type FieldPath,
  type FieldValues,
  get,
  useForm,
  type UseFormRegisterReturn,
  type UseFormReturn,
} from 'react-hook-form';
import type * as z from 'zod';
import { useIssueText } from '../error-text.ts';

interface ZodFormOptions<Values extends FieldValues, Output> {
  schema: z.ZodType<Output, Values>;
  defaultValues: DefaultValues<Values>;
  /** Turn this off in a form whose error summary takes the focus. */
  shouldFocusError?: boolean;
}

export interface ZodForm<Values extends FieldValues, Output> extends UseFormReturn<
  Values,
  unknown,
  Output
> {
  /** A field's error, in words. */
  errorOf: (name: FieldPath<Values>) => string | undefined;
  /** The props that tie a field component to this form. */
  field: (name: FieldPath<Values>) => UseFormRegisterReturn & { error: string | undefined };
}

/** A form that is checked when it is sent. Editing a field clears that field's error. */
export function useZodForm<Values extends FieldValues, Output>({
  schema,
  ...options
}: ZodFormOptions<Values, Output>): ZodForm<Values, Output> {
  const issueText = useIssueText();
  const form = useForm<Values, unknown, Output>({
    resolver: zodResolver(schema),
    reValidateMode: 'onSubmit',
    ...options,
  });
  const { errors } = form.formState;

  const errorOf = (name: FieldPath<Values>): string | undefined => {
    const error: FieldError | undefined = get(errors, name);
    // The error of a whole list is filed under `root`.
    const packed = error?.message ?? error?.root?.message;
    return packed ? issueText(packed) : undefined;
  };

  return {
    ...form,
    errorOf,
    field: (name) => ({
      ...form.register(name, { onChange: () => form.clearErrors(name) }),
      error: errorOf(name),
    }),
  };
}
