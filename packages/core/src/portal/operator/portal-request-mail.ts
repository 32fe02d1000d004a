import { fillMessage } from '@reunion/contracts';
import { MAIL_TEXTS } from '../../identity/accounts/mail-texts.ts';
import { originOf } from '../../platform/config/addresses.ts';
import type { Mail } from '../../platform/mail/mailer.ts';
import { PLATFORM_TEXTS } from '../tenants/platform-texts.ts';
import type { ConsoleScope } from './console-scope.ts';

export const REQUEST_HOURS = 24;

/** It holds nothing that the asker typed, since anyone can ask in another's name. */
export function portalRequestMail(
  { platform, client: { language } }: ConsoleScope,
  to: string,
  secret: string,
): Mail {
  const { requestSubject, request, requestLifetime } = PLATFORM_TEXTS[language];
  const url = `${originOf(platform.config)}/start/confirm#${secret}`;
  const lifetime = fillMessage(requestLifetime, { hours: REQUEST_HOURS });
  const ending = `${lifetime} ${MAIL_TEXTS[language].notYou}`;
  return {
    senderName: 'Reunion',
    to,
    subject: requestSubject,
    text: [request, url, ending].join('\n\n'),
    html: `<div lang="${language}"><p>${request}</p><p><a href="${url}">${url}</a></p><p>${ending}</p></div>`,
  };
}
