export default {
  health: {
    work: 'Background work',
    jobs: { pending: 'Pending', failed: 'Failed' },
    failures: 'Failed jobs',
    noFailures: 'No job has failed',
    gaveUp_one: 'Gave up after {{count}} try, on {{time}}',
    gaveUp_other: 'Gave up after {{count}} tries, on {{time}}',
    retry: 'Retry',
    more: 'Show more jobs',
  },
} as const;
