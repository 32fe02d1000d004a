export default {
  health: {
    title: 'Health',
    lead: 'What is switched on in this portal, and how its background work is going.',
    plugins: 'Plugins',
    noPlugins: 'No plugins are installed',
    status: { ok: 'Healthy', working: 'Working', degraded: 'Needs attention' },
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
