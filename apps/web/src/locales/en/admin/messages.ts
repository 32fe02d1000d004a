export default {
  messages: {
    title: 'Messages',
    from: 'the message from {{name}}',
    empty: 'No messages found.',
    emptyHint: 'What people write in the contact form arrives here.',
    loadFailed: 'Error loading messages: {{message}}',
    deleteWarning: 'A deleted message cannot be restored.',
    deleted: 'The message has been deleted.',
    deleteFailed: 'Error deleting message: {{message}}',
  },
} as const;
