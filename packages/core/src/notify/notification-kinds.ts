import type { AlertTopic, NotificationKind, PickUp, Subject } from '@reunion/contracts';
import type { MailKind } from './unsent-mail.entity.ts';

/** The topic under which a member of the public gets each kind. For staff all but `urgent` are `desk`. */
export const TOPICS: Record<MailKind, AlertTopic> = {
  'report-posted': 'desk',
  'report-needs-review': 'desk',
  'report-flagged': 'desk',
  'message-received': 'desk',
  'message-held': 'desk',
  'match-needs-review': 'desk',
  'call-due': 'desk',
  'number-returned': 'desk',
  'match-ended': 'desk',
  'report-published': 'reports',
  'report-accepted': 'reports',
  'report-hidden': 'reports',
  'report-deleted': 'reports',
  'report-resolved': 'reports',
  'report-reopened': 'reports',
  'report-expiring': 'reports',
  'report-expired': 'reports',
  'report-merged': 'reports',
  'report-unmerged': 'reports',
  'person-located': 'reports',
  'confirm-contact': 'reports',
  'match-suggested': 'matches',
  'match-confirmed': 'matches',
  'match-moved': 'matches',
  'match-sent': 'matches',
  'match-with-proxy': 'matches',
  'match-withdrawn': 'matches',
  'match-closed': 'matches',
  'tip-received': 'messages',
  'reply-received': 'messages',
  'claim-received': 'claims',
  'claim-approved': 'claims',
  'claim-moved': 'claims',
  'claim-sent': 'claims',
  'claim-with-proxy': 'claims',
  'claim-rejected': 'claims',
  'claim-reopened': 'claims',
  'claim-withdrawn': 'claims',
  'claim-ended': 'claims',
  'handover-due': 'claims',
  'owner-found': 'claims',
  'search-matched': 'searches',
  'case-urgent': 'urgent',
  'case-assigned': 'desk',
  'public-alert': 'public-alerts',
  'public-alert-ended': 'public-alerts',
  'person-deceased': 'desk',
  'death-corrected': 'desk',
  'family-call-due': 'desk',
  'partner-matched': 'desk',
  'referral-received': 'desk',
  'partner-confirmed': 'desk',
};

export function staffTopicOf(kind: MailKind): AlertTopic {
  return TOPICS[kind] === 'urgent' ? 'urgent' : 'desk';
}

const AWAITED = new Set<NotificationKind>([
  'report-needs-review',
  'message-held',
  'match-needs-review',
  'call-due',
  'tip-received',
  'claim-received',
  'referral-received',
  'partner-confirmed',
]);

/** Staff are mailed what someone is waiting on, and all news of a person, which may be urgent. */
export function isMailedToStaff(kind: NotificationKind, subject: Subject | undefined): boolean {
  return AWAITED.has(kind) || subject === 'person';
}

const UNCOLLECTED: PickUp['state'][] = ['ready', 'moving', 'missing'];

/** The news that says where a thing is, or how it has left, and the states that each can tell of. */
export const PICK_UP_STATES: Partial<Record<MailKind, PickUp['state'][]>> = {
  'match-confirmed': UNCOLLECTED,
  'match-moved': UNCOLLECTED,
  'match-sent': ['sent'],
  'match-with-proxy': ['with-proxy'],
  'claim-approved': UNCOLLECTED,
  'claim-moved': UNCOLLECTED,
  'claim-sent': ['sent'],
  'claim-with-proxy': ['with-proxy'],
};

/** News of a move repeats a promise, and so falls with it. */
export const REPEATS: Partial<Record<NotificationKind, NotificationKind>> = {
  'match-confirmed': 'match-moved',
  'claim-approved': 'claim-moved',
};

/** News of a move takes the place of an approval that has yet to be told, so it has the code too. */
export function holdsCode(kind: MailKind): boolean {
  return kind === 'claim-approved' || kind === 'claim-moved';
}

export const TO_CLAIMANT: NotificationKind[] = [
  'claim-approved',
  'claim-moved',
  'claim-sent',
  'claim-with-proxy',
  'claim-rejected',
  'claim-reopened',
  'claim-ended',
];

/** If news of these kinds reaches nobody, staff must call. */
export const MATTERS = new Set<MailKind>([
  'match-confirmed',
  'match-moved',
  'match-sent',
  'match-with-proxy',
  'handover-due',
  'owner-found',
  'person-located',
  ...TO_CLAIMANT,
  'match-withdrawn',
  'match-closed',
  'claim-withdrawn',
]);

/** Worth a text, besides all that matters. Strangers can cause these, so a number gets only a few. */
export const NUDGES: NotificationKind[] = [
  'match-suggested',
  'tip-received',
  'reply-received',
  'claim-received',
  'report-expiring',
  'report-expired',
];

/** Texted to those who asked for them. One that does not arrive becomes no call. */
export const ALERTS: NotificationKind[] = ['case-urgent', 'public-alert', 'public-alert-ended'];

export const DEATH: NotificationKind = 'person-deceased';

/** Only ever the reason of a call. No other news takes its place, and nothing sends it. */
export const SPOKEN: NotificationKind[] = [DEATH, 'death-corrected'];

export function isAboutExpiry(kind: MailKind): boolean {
  return kind === 'report-expiring' || kind === 'report-expired';
}

/** Told also when the report has been deleted. */
export const FAREWELLS: NotificationKind[] = [
  'report-deleted',
  'claim-ended',
  'call-due',
  'public-alert-ended',
];

const DESK_PAGES: Partial<Record<MailKind, string>> = {
  'report-needs-review': '/desk/reports',
  'report-flagged': '/desk/flags',
  'message-received': '/messages',
  'match-needs-review': '/desk/matches',
  'call-due': '/desk/calls',
  'family-call-due': '/desk/calls',
  'public-alert-ended': '/',
  'report-deleted': '/contact',
};

interface Subjects {
  kind: MailKind;
  report: { id: string } | null;
  conversation: { id: string } | null;
}

/** The page that a notification leads to. */
export function pathOf({ kind, report, conversation }: Subjects): string {
  if (conversation) return `/conversations/${conversation.id}`;
  return DESK_PAGES[kind] ?? (report ? `/reports/${report.id}` : '/dash');
}
