export default {
  chooser: {
    lost: { title: 'Report a Lost item', summary: 'Or a missing person' },
    found: { title: 'Report a Found item', summary: 'Or a person you found' },
  },
} as const;
