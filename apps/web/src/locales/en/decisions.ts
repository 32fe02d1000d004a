const decisions = {
  title: 'What will happen',
  named: '“{{title}}” ({{reference}})',
  unnamed: 'Report {{reference}}',
  refused: 'This cannot be done',
  leftOut: 'These stay as they are',
  unfitting: 'This outcome is not possible for: {{titles}}',
  failed: 'We could not find out what this would do',
  reports: {
    pending: '{{report}} waits for staff to review it.',
    open: {
      public: '{{report}} is open again, and everyone can see it.',
      members: '{{report}} is open again, and signed-in people can see it.',
      staff: '{{report}} is open again, for its reporter and staff only.',
    },
    missing: {
      public: '{{report}} becomes public as missing again. Everyone can see the name and photos.',
      members: '{{report}} is listed as missing again, for signed-in people.',
      staff: '{{report}} counts as missing again, for its reporter and staff only.',
    },
    closes: '{{report}} closes: {{ending}}. Only its reporter and staff will see it.',
    closesListed: '{{report}} closes: {{ending}}. It stays listed as resolved for up to 14 days.',
    hidden: '{{report}} is hidden. Only its reporter and staff will see it.',
    expired: '{{report}} expires.',
    merged: '{{report}} is set aside as a duplicate.',
    deleted: '{{report}} is deleted.',
    erased: '{{report}} is erased for good.',
  },
  claims: {
    ends: '{{name}} has a claim, which ends.',
    code: '{{name}} has a pick-up code, which stops working.',
    codeAndTold: '{{name}} has a pick-up code, and will be told. The code stops working.',
  },
  matches: {
    walkIn:
      '{{claimant}} is taken to be the owner behind {{lost}}, which a clerk filed, and the handover will close it. Go on only if you have checked that they are.',
    confirmed: '{{lost}} and {{found}} become a confirmed match.',
    ended: 'The confirmed match of {{lost}} and {{found}} ends.',
    unseen: {
      confirmed: 'The match with another report is confirmed.',
      ended: 'The confirmed match with another report ends.',
    },
  },
  roles: {
    owner: 'Whoever reported the loss',
    finder: 'The finder',
    claimant: 'The claimant',
  },
  namedRoles: {
    owner: '{{name}}, who reported the loss,',
    finder: '{{name}}, the finder,',
    claimant: '{{name}}, the claimant,',
  },
  told: {
    call: '{{who}} cannot be reached: a call goes on the desk’s list.',
    not: '{{who}} will not be told: no message can reach them.',
    somehow: '{{who}} will be told.',
    nobody: 'Nobody is told.',
    by: '{{who}} will be told {{ways}}.',
    byAndCall: '{{who}} will be told {{ways}}, and a call goes on the desk’s list.',
    textAndCall:
      '{{who}} gets a text that only asks them to get in touch: a call goes on the desk’s list.',
  },
  changed: {
    title: 'This report has changed',
    lookAgain: 'Nothing has been done. Look at what is new before you decide.',
    deleted: '{{report}} has been deleted.',
    caseOnly:
      'It says the same as before. Something else is new, such as a decision on a claim or a match.',
    was: 'Before: {{value}}',
    empty: '(empty)',
    status: 'Status',
    reason: 'Why it is hidden',
    photos: 'Photos',
    office: 'Office',
    inTransit: 'Sent in a transfer',
    inside: 'Inside another item',
    keptAt: 'Kept at',
    newPhotos: '{{total}} ({{added}} new)',
    showEmail: 'Email shown on the report',
    photoAges: 'Age in the photos',
  },
  handoverFirst: {
    staff:
      'A child, or someone who may be one, is reunited only through the handover, with the guardian check.',
    others:
      'A child, or someone who may be one, is reunited only through our staff, who check the guardian. Please contact them.',
    start: 'Hand over',
  },
  publish: {
    forStaff: 'Accept for staff only',
    done: 'Published: {{title}} ({{audience}})',
    doneForStaff: 'Accepted, for staff only: {{title}}',
    shown: 'Published: {{title}}',
    childQuestion: 'Show a child beyond staff?',
    childMeans: 'The name and photos of {{title}} will be seen by: {{audience}}.',
    childAdvice:
      'Keep the report for staff only, unless you have a good reason. A stranger could use it to pose as family. It is matched with missing people either way.',
    personQuestion: 'Publish {{title}}?',
    personMeans:
      'Others will see the name, the photos, the comment and the wider area. Ask the person first, if you can.',
  },
  hide: {
    question: 'Hide this report?',
    reason: 'Why is it hidden?',
    reasonHint: 'Its reporter reads this.',
    dropsOutcome: 'It will no longer count as resolved.',
    done: 'Hidden: {{title}}',
  },
  reopen: {
    question: 'Reopen this report?',
    renew: 'Renew',
    done: 'Reopened: {{title}}',
  },
  ways: {
    app: 'in the app',
    mail: 'by email',
    text: 'by text',
    and: '{{others}} and {{last}}',
  },
  death: {
    title: 'Record a death',
    record: 'Record the death',
    untold: 'Death recorded, family not yet told',
    already: 'The case closes by itself once its calls on the desk have been made.',
    staysOpen:
      'The case stays open, and the family sees no change, until staff record that they have been told.',
    call: '{{who}} is sent nothing, and must hear it from staff: a call goes on the desk’s list.',
  },
  transfer: {
    title: 'Record a transfer',
    record: 'Record the transfer',
    where: 'Where to?',
    whereHint: 'The hospital, shelter or station that has them now. Only staff see this.',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    decisions: typeof decisions;
  }
}

export default decisions;
