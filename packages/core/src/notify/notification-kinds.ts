import type { AlertTopic, NotificationKind } from '@reunion/contracts';
import type { MailKind } from './unsent-mail.entity.ts';

/** The topic under which a member of the public gets each kind. For staff all are `desk`. */
export const TOPICS: Record<MailKind, AlertTopic> = {
  'report-posted': 'desk',
  'report-needs-review': 'desk',
  'report-flagged': 'desk',
  'message-received': 'desk',
  'message-held': 'desk',
  'match-needs-review': 'desk',
  'report-published': 'reports',
  'report-hidden': 'reports',
  'report-resolved': 'reports',
  'report-expiring': 'reports',
  'report-expired': 'reports',
  'report-merged': 'reports',
  'report-unmerged': 'reports',
  'person-located': 'reports',
  'confirm-contact': 'reports',
  'match-suggested': 'matches',
  'match-confirmed': 'matches',
  'match-withdrawn': 'matches',
  'tip-received': 'messages',
  'reply-received': 'messages',
  'claim-received': 'claims',
  'claim-approved': 'claims',
  'claim-rejected': 'claims',
  'claim-ended': 'claims',
  'handover-due': 'claims',
  'search-matched': 'searches',
};

/** Staff are mailed only what someone is waiting on. */
export const MAILED_TO_STAFF = new Set<NotificationKind>([
  'report-needs-review',
  'message-held',
  'match-needs-review',
  'tip-received',
  'claim-received',
]);

const DESK_PAGES: Partial<Record<MailKind, string>> = {
  'report-needs-review': '/desk/reports',
  'report-flagged': '/desk/flags',
  'message-received': '/messages',
  'match-needs-review': '/desk/matches',
};

interface Subjects {
  kind: MailKind;
  report: { id: string } | null;
  conversation: { id: string } | null;
}

/** The page that a notification leads to. */
export function pathOf({ kind, report, conversation }: Subjects): string {
  if (conversation) return `/conversations/${conversation.id}`;
  return DESK_PAGES[kind] ?? (report ? `/reports/${report.id}` : '/');
}
