const operator = {
  console: 'Operator’s console',
  consoleLead:
    'For the people who run this service. To use a portal, sign in at that portal’s own address.',
  signIn: 'Sign in',
  backToSignIn: 'Back to sign in',
  signOut: 'Sign out',
  forgot: 'Forgot your password? Get a one-time link by running this on the server:',
  lockedOut:
    'Lost both your phone and your recovery codes? Run this on the server, with your address:',
  account: 'Account',
  deadLink: 'This link does not work any more',
  setUp: {
    title: 'Set up your operator account',
    lead: 'An operator creates and manages portals. If your address is an operator’s already, this sets a new password.',
    action: 'Save and open the console',
    newLink: 'A link works once, within 24 hours. For a new one, run this on the server:',
  },
  fields: {
    name: 'Portal name',
    nameHint: 'Visitors see it on every page. It can be changed later.',
    slug: 'Subdomain',
    slugHint: 'The first part of the portal’s web address. It cannot be changed later.',
    free: '{{address}} is available',
    retired:
      '{{address}} belonged to a deleted portal. Old posters and emails may still lead to it.',
    admin: {
      operator: 'Its first admin',
      enterprise: 'About you',
    },
    adminHint: {
      operator: 'Give them the password yourself, and ask them to change it.',
      enterprise: 'You will be the portal’s first admin.',
    },
    firstName: 'First name',
    lastName: 'Last name',
    email: 'Email',
    password: 'Password',
    passwordHint: 'At least {{min}} characters.',
    show: 'Show what I typed',
  },
  create: {
    title: 'New portal',
    lead: 'A portal has its own address, accounts and reports, and is ready at once.',
    action: 'Create the portal',
    setQuotas: 'Set quotas',
  },
  ready: {
    title: '{{name}} is ready',
    next: 'Sign in there as {{email}} to add a logo, categories, places and staff.',
    open: 'Open the portal',
  },
  start: {
    title: 'Start your own portal',
    lead: 'For an organisation that handles lost and found. We email you a link, and you choose your password there.',
    closed: 'Here, only the operator creates portals. Ask the people who run this service.',
    action: 'Send me the link',
    sent: 'Check your email',
    sentTo: 'We sent a link to {{email}}. Open it within 24 hours to create your portal.',
    again: 'Correct the details or send again',
  },
  confirm: {
    title: 'One last step',
    lead: 'Check the address of {{name}}, and choose the password for {{email}}.',
    dead: 'A link works once, within 24 hours. If you have used it, sign in at your portal’s address.',
  },
  portals: {
    title: 'Portals',
    lead: 'Each organisation’s portal, and how much it uses.',
    none: 'There is no portal yet',
    noMatch: 'No portal matches your search',
  },
  portal: {
    deleted: 'The portal has been deleted',
    unknown: 'There is no such portal',
  },
  status: {
    active: 'Active',
    suspended: 'Suspended',
    deleting: 'Being deleted',
  },
  usage: {
    title: 'Usage',
    lead: 'Counts only. The console cannot open a portal’s reports.',
    reports: 'Reports',
    photos: 'Photos',
    photoBytes: 'Photo storage',
    accounts: 'Accounts',
    staff: 'Staff',
    failedJobs: 'Failed jobs',
    of: 'of {{quota, number}}',
  },
  quotas: {
    title: 'Quotas',
    lead: 'Leave a box empty for no limit. A lower quota removes nothing, and a report of a missing or found person is never refused.',
    none: 'No limit',
    save: 'Save quotas',
    saved: 'The quotas are saved.',
  },
  standing: {
    title: 'Suspend or delete',
    active:
      'Suspending closes the portal and keeps all its records. Only a suspended portal can be deleted.',
    suspended: 'Nobody can use this portal, and its emails wait. All its records are kept.',
    deleting: 'You can leave this page. The deletion goes on by itself.',
    suspend: 'Suspend',
    suspendQuestion: 'Suspend {{name}}?',
    suspendWarning:
      'Visitors and staff are shut out at once, including families who are looking for someone. You can resume it at any time.',
    isSuspended: 'The portal is suspended.',
    resume: 'Resume',
    isResumed: 'The portal is open again.',
    delete: 'Delete',
    deleteQuestion: 'Delete {{name}}?',
    deleteWarning: 'Its reports, photos, accounts and audit log are erased. This cannot be undone.',
    typeSlug: 'Type “{{slug}}” to confirm',
    deleteForGood: 'Delete for good',
    working: 'Erasing its records and files…',
    stalled:
      'The deletion stopped part-way. The server’s log names the cause. Once that is fixed, delete again to finish.',
  },
  signUp: {
    title: 'Sign-up',
    allow: 'Let organisations start their own portal',
    allowLead: 'Anyone who confirms an email address gets a portal at once, without your approval.',
    on: 'On. The form is at {{address}}',
    off: 'Off. Only operators create portals.',
    quotas: 'Quotas for these portals',
    quotasLead:
      'Each one starts with these, and you can change its own later. Leave a box empty for no limit.',
  },
  log: {
    title: 'Log',
    lead: 'What was done to portals, operators and sign-up. Nobody can edit it here.',
    none: 'Nothing has happened yet',
    actions: {
      tenant: {
        created: 'Portal “{{subject}}” created',
        'signed-up': 'Portal “{{subject}}” created by sign-up',
        suspended: 'Portal “{{subject}}” suspended',
        resumed: 'Portal “{{subject}}” resumed',
        'quotas-changed': 'Quotas of “{{subject}}” changed',
        'deletion-started': 'Deletion of “{{subject}}” started',
        deleted: 'Portal “{{subject}}” deleted',
      },
      'sign-up': {
        opened: 'Sign-up turned on',
        closed: 'Sign-up turned off',
        'quotas-changed': 'Quotas for sign-up changed',
      },
      operator: {
        added: 'Operator {{subject}} added',
        'two-step-enabled': 'Two-step verification set up for operator {{subject}}',
        'two-step-disabled': 'Two-step verification turned off for operator {{subject}}',
        'recovery-code-used': 'Recovery code used by operator {{subject}}',
        'password-set': 'New password set for operator {{subject}}',
        removed: 'Operator {{subject}} removed',
      },
    },
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    operator: typeof operator;
  }
}

export default operator;
