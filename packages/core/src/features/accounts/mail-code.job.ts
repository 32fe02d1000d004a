import * as z from 'zod';
import { clock } from '../../platform/clock.ts';
import { type TenantScope, transaction } from '../../platform/context.ts';
import { defineJob } from '../../platform/jobs/job.ts';
import { composeMail } from '../../platform/mail/compose-mail.ts';
import type { Mail } from '../../platform/mail/mailer.ts';
import { PendingCode, User } from './account.entities.ts';
import { CODE_MINUTES, codeOf } from './code-rules.ts';

const NOT_YOU = { text: 'If you did not ask for this, ignore this mail. Nothing will change.' };

// The mails hold nothing that the asker typed, since anyone can ask in another's name.
function codeMail(scope: TenantScope, pending: PendingCode): Mail {
  const code = codeOf(scope.platform.sign, pending);
  const goal = pending.purpose === 'sign-up' ? 'finish signing up' : 'set your new password';
  return composeMail(scope, {
    to: pending.email,
    subject: `${code} is your code for ${scope.tenant.name}`,
    blocks: [
      { text: `Enter this code to ${goal}:` },
      { code },
      {
        text: `It works for ${CODE_MINUTES} minutes. Never give it to anyone, not even our staff.`,
      },
      NOT_YOU,
    ],
  });
}

function knownAddressMail(scope: TenantScope, to: string): Mail {
  return composeMail(scope, {
    to,
    subject: `You already have an account with ${scope.tenant.name}`,
    blocks: [
      { text: 'Someone asked to sign up with this address, but it already has an account.' },
      { label: 'Sign in', path: '/signin' },
      { label: 'Forgot your password?', path: '/resetpassword' },
      NOT_YOU,
    ],
  });
}

export const mailCodeJob = defineJob({
  name: 'mail-code',
  lane: 'mail',
  payload: z.object({ pendingCodeId: z.uuid() }),
  async run(scope, { pendingCodeId }) {
    const mail = await transaction(scope, async ({ em }) => {
      const pending = await em.findOne(PendingCode, {
        id: pendingCodeId,
        expiresAt: { $gt: clock.now() },
      });
      if (!pending) return undefined;

      const known = (await em.count(User, { email: pending.email })) > 0;
      if (pending.purpose === 'password-reset') return known ? codeMail(scope, pending) : undefined;
      return known ? knownAddressMail(scope, pending.email) : codeMail(scope, pending);
    });
    if (mail) await scope.platform.sendMail(mail, scope.log);
  },
});
