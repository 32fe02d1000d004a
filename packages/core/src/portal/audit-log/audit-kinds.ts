import type { AuditKind } from '@reunion/contracts';

/** The first that fits. A plugin's actions are `<its id>/<action>`, and are sorted by their ends. */
const KINDS: [AuditKind, RegExp][] = [
  ['search', /[./]searched$/],
  ['export', /[./]exported$/],
  ['settings', /\/(enabled|disabled|configured)$/],
  ['other', /\//],
  ['read', /^read\./],
  ['sign-in', /^sign(ed)?-(in|out)|^(two-step|sign-on)\.(refused|recovery-code-used)$/],
  ['account', /^(user|invitation|two-step|alerts|saved-search)\.|^sign-on\.linked$/],
  ['settings', /^(settings|tenant|domain|branding|category|places?|sign-on|api-key|job)\./],
  [
    'report',
    /^(report|import|match|tip|claim|conversation|message|flag|note|contact)\.|^pick-up-code/,
  ],
];

export function kindOf(action: string): AuditKind {
  return KINDS.find(([, pattern]) => pattern.test(action))?.[0] ?? 'other';
}
