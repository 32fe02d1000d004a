export { newIdempotencyKey } from './idempotency-key.ts';
export { serverFieldError, serverIssues } from './server-errors.ts';
export { type SubmitForm, useSubmitForm } from './use-submit-form.ts';
export { useZodForm, type ZodForm } from './use-zod-form.ts';
