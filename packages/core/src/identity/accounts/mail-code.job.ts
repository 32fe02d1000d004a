import { type CodePurpose, fillMessage, languageFor } from '@reunion/contracts';
import * as z from 'zod';
import { PendingCode, User } from '../../model/account.entities.ts';
import { clock } from '../../platform/clock.ts';
import { type TenantScope, transaction } from '../../platform/context.ts';
import { defineJob } from '../../platform/jobs/job.ts';
import { composeMail } from '../../platform/mail/compose-mail.ts';
import type { Mail } from '../../platform/mail/mailer.ts';
import { sendFromJob } from '../../platform/mail/send-from-job.ts';
import { CODE_MINUTES, codeOf } from './code-rules.ts';
import { MAIL_TEXTS } from './mail-texts.ts';

// The mails hold nothing that the asker typed, since anyone can ask in another's name.
function codeMail(scope: TenantScope, pending: PendingCode): Mail {
  const { email, language, purpose } = pending;
  const texts = MAIL_TEXTS[language];
  const code = codeOf(scope.platform.sign, pending);
  const reasons: Partial<Record<CodePurpose, string>> = {
    'password-reset': texts.toResetPassword,
    'add-email': texts.toAddAddress,
  };
  return composeMail(scope, {
    to: email,
    language,
    // The code comes first in every language, so that a phone's notification shows it.
    subject: `${code} ${fillMessage(texts.isYourCode, { portal: scope.tenant.name })}`,
    blocks: [
      { text: reasons[purpose] ?? texts.toSignUp },
      { code },
      { text: fillMessage(texts.keepSecret, { minutes: CODE_MINUTES }) },
      { text: texts.notYou },
    ],
  });
}

function knownAddressMail(scope: TenantScope, { email, language }: PendingCode): Mail {
  const texts = MAIL_TEXTS[language];
  return composeMail(scope, {
    to: email,
    language,
    subject: fillMessage(texts.knownSubject, { portal: scope.tenant.name }),
    blocks: [
      { text: texts.known },
      { label: texts.signIn, path: '/signin' },
      { label: texts.forgotPassword, path: '/resetpassword' },
      { text: texts.notYou },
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

      const known = await em.findOne(User, { email: pending.email });
      if (known?.disabledAt) return undefined;
      // Anyone can ask in another's name, so an account's own language comes first.
      const language = languageFor(scope.tenant.settings, known?.language ?? pending.language);
      const request = { ...pending, language };
      if (pending.purpose === 'password-reset') return known ? codeMail(scope, request) : undefined;
      return known ? knownAddressMail(scope, request) : codeMail(scope, request);
    });
    if (mail) await sendFromJob(scope, mail);
  },
});
