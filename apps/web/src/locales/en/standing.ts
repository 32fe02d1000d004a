const standing = {
  takenOver: {
    title: 'Staff look after this now',
    text: 'Thank you for reporting it. To change or remove the report, please ask our staff.',
  },
  merged: {
    title: 'This report was merged with another',
    text: 'Both are about the same case. The search goes on in the other one.',
    open: 'Open the other report',
  },
  located: {
    title: 'The person you were looking for has been located',
    text: 'They have asked not to be contacted. An adult has the right to choose this, so we cannot say where they are. We know that this may be hard to read.',
  },
  unconfirmed:
    '{{email}} gets no news of this report yet. We have sent a link there, to confirm the address.',
  forStaff: {
    title: 'For staff only',
    text: 'The public sees a found person only once staff publish the report. It is matched with missing people either way.',
  },
  hiddenReason: 'The reason from staff: {{reason}}',
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    standing: typeof standing;
  }
}

export default standing;
