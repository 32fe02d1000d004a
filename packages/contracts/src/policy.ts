// Imports only types, since the web app's first script holds it.
import type { Direction, Subject } from './categories.ts';
import type { PolicySettings } from './policy-settings.ts';

/** Whether such a report, and each edit of it, waits for staff when anyone else sends it. */
export function isReviewed(
  { reviewedSubjects }: PolicySettings,
  { category, direction }: { category: { subject: Subject }; direction: Direction },
): boolean {
  const { subject } = category;
  return (subject === 'person' && direction === 'found') || reviewedSubjects.includes(subject);
}

const SIGNING_IN = 'signin|signup|resetpassword|otp-verify|invitation|two-step|sign-on';
const NOTICES = 'privacy|accessibility';
const LINKED_IN_MAILS = 't|renew|alerts/off|contact/confirm|conversations/[^/]+';
/** It shows only what the browser itself holds, and is the page that is kept for offline use. */
const OFFLINE = 'outbox';
const OPEN_PAGE = new RegExp(`^/(${SIGNING_IN}|${NOTICES}|${LINKED_IN_MAILS}|${OFFLINE})/?$`, 'i');

/** Whether a private portal shows this page to a visitor. */
export function isOpenPage(path: string): boolean {
  return OPEN_PAGE.test(path);
}
