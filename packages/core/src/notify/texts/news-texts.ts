import type { Language, NotificationKind } from '@reunion/contracts';
import type { MailKind } from '../unsent-mail.entity.ts';
import { en } from './en.ts';
import { fr } from './fr.ts';
import { rw } from './rw.ts';

export interface NewsTexts {
  /** A notification, and a mail's subject. `{{report}}` is the report's title or its reference. */
  headlines: Record<MailKind, string>;
  /** What a mail to a member of the public says next. */
  advice: Partial<Record<MailKind, string>>;
  /** Where a thing is, or how it has left, for a mail and for a call. */
  pickUp: Record<
    | 'name'
    | 'address'
    | 'hours'
    | 'phone'
    | 'bring'
    | 'moving'
    | 'missing'
    | 'carrier'
    | 'tracking'
    | 'proxy',
    string
  >;
  open: string;
  confirm: string;
  renew: string;
  reachStaff: string;
  neverPay: string;
  unsubscribe: string;
  /** Text messages. `{{report}}` is a reference, since phones are shared. Keep each under 80 letters. */
  short: Partial<Record<NotificationKind, string>> & {
    /** For any other kind, and for all that staff decide about a person. */
    other: string;
    collectAt: string;
    moving: string;
    missing: string;
    parcel: string;
    proxy: string;
    desk: string;
    link: string;
    linkAndReply: string;
    test: string;
  };
}

// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
export const NEWS_TEXTS: Record<Language, NewsTexts> = { en, fr, rw };
