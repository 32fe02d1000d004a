const custody = {
  title: 'Record of custody',
  from: 'From {{office}}',
  carrier: 'Carried by {{carrier}}',
  dueOn: 'Due for disposal on {{date}}.',
  dueSince: 'Its holding time ended on {{date}}.',
  batch: {
    transfer: 'Transfer {{number}}',
    disposal: 'Disposal list {{number}}',
    stocktake: 'Stocktake {{number}}',
  },
  steps: {
    received: 'Taken in',
    shelved: 'Its shelf was changed',
    moved: 'Its office was changed',
    sent: 'Sent to {{to}}',
    arrived: 'Arrived',
    missing: 'Did not arrive at {{to}}',
    recalled: 'Taken off its transfer',
    counted: 'Seen at a stocktake',
    'not-found': 'Not found at a stocktake',
    returned: 'Returned',
    disposed: 'Disposed of',
    'written-off': 'Written off',
    removed: 'Taken off the books',
    reinstated: 'Back in stock',
  },
  now: {
    kept: 'Kept at {{place}}',
    sent: 'On its way to {{to}}',
    missing: 'Missing: it did not arrive at {{to}}',
    'not-found': 'Missing: it was not found at a stocktake',
    inHand: 'If you have it in hand, save where it is.',
  },
  contents: {
    title: 'Inside it',
    add: 'Add a document that is inside',
    hint: 'The document gets a report of its own, so that it is matched. It moves and closes with this item.',
    added: 'The document has been saved as {{reference}}.',
  },
  inside: {
    title: 'Inside',
    takeOut: 'Take it out',
    takenOut: 'It is now kept on its own.',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    custody: typeof custody;
  }
}

export default custody;
