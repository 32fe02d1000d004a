const casework = {
  more: 'Show more',
  timeline: {
    title: 'Timeline',
    staffTitle: 'Timeline and notes',
    empty: 'Nothing has been recorded yet.',
    note: 'Note',
    noteHint: 'Only staff read notes.',
    add: 'Add note',
    added: 'The note has been added.',
    unshelved: 'No longer kept by staff',
    kinds: {
      posted: 'Reported',
      edited: 'Edited',
      pending: 'Sent for review',
      opened: 'Published',
      hidden: 'Hidden',
      expired: 'Expired',
      resolved: 'Resolved',
      deleted: 'Deleted',
      restored: 'Restored',
      merged: 'Merged into another report',
      unmerged: 'Merge undone',
      'handed-over': 'Handed over',
      stored: 'Put in storage',
      'took-in-duplicate': 'Took in a duplicate',
      'match-confirmed': 'Match confirmed',
      'match-rejected': 'Match rejected',
      'tip-received': 'Tip received',
      'claim-received': 'Claim received',
      'claim-approved': 'Claim approved',
      'claim-rejected': 'Claim rejected',
      flagged: 'Problem reported',
      note: 'Note',
    },
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    casework: typeof casework;
  }
}

export default casework;
