import type { Language } from '@reunion/contracts';
import type { Notification } from './notification.entity.ts';

/** `{{report}}` is the report's title, or else its reference. */
type Texts = Record<Notification['kind'], string>;

const en: Texts = {
  'report-posted': 'New report: {{report}}',
  'report-needs-review': 'A found person awaits review: {{report}}',
  'message-received': 'A new message has come in.',
  'report-published': 'Staff have published your report: {{report}}',
  'report-hidden': 'Staff have hidden your report: {{report}}',
  'report-resolved': 'Staff have closed your report: {{report}}',
  'message-forwarded': 'You have a message about your report: {{report}}',
};

export const NOTIFICATION_TEXTS: Record<Language, Texts> = { en, fr: en, rw: en };
