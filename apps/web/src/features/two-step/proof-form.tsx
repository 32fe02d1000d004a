import { type Proof, proofSchema, type UserView } from '@reunion/contracts';
import { Button, ErrorNotice } from '@reunion/ui';
import { useSubmitForm } from '@reunion/ui/form';
import type { ReactNode } from 'react';
import { CodeForm } from './code-form.tsx';
import { PasswordProofField } from './password-proof-field.tsx';

interface ProofFormProps<Answer> {
  user: Pick<UserView, 'email' | 'hasPassword' | 'twoStep'>;
  submitLabel: string;
  send: (proof: Proof) => Promise<Answer>;
  onSent: (answer: Answer) => unknown;
}

/** Asks for the password, or for a code if the account has none. With neither, it only asks to go on. */
export function ProofForm<Answer>({
  user,
  submitLabel,
  ...sending
}: ProofFormProps<Answer>): ReactNode {
  const { field, submit, busy, failure } = useSubmitForm({
    schema: proofSchema,
    defaultValues: {},
    serverFields: ['password'],
    ...sending,
  });
  if (!user.hasPassword && user.twoStep === 'on') {
    return <CodeForm recoverable submitLabel={submitLabel} {...sending} />;
  }

  return (
    <form noValidate className="grid gap-5" onSubmit={submit}>
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={user.email} />
      {user.hasPassword && <PasswordProofField {...field('password')} />}
      <ErrorNotice error={failure} />
      <Button type="submit" busy={busy}>
        {submitLabel}
      </Button>
    </form>
  );
}
