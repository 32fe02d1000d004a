export default {
  health: {
    lanes: {
      interactive: 'Searches and scans',
      mail: 'Email',
      normal: 'New and changed reports',
      bulk: 'Imports and other large jobs',
      outbound: 'Calls to other systems',
    },
    index: 'Index of photos and descriptions',
    upToDate: 'Up to date',
    behind: '{{pending}} waiting, {{time}} behind',
    models: 'Models and plugins',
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
