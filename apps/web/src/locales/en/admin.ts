const admin = {
  nav: { dashboard: 'AdminDashboard' },
  dashboard: {
    title: 'Dashboard',
    review: 'Awaiting review',
    empty: 'Nothing is waiting for review',
    emptyHint: 'When someone reports a found person, it waits here until staff publish it.',
  },
  reports: {
    title: 'All reports',
    emptyHint: 'Try fewer words, or remove a filter.',
    columns: {
      report: 'Report',
      reference: 'Reference',
      date: 'Date',
      place: 'Place',
      status: 'Status',
      actions: 'Actions',
    },
    actionOn: '{{action}} {{title}}',
    done: {
      publish: 'Published: {{title}}',
      publishForStaff: 'Published for staff only: {{title}}',
      hide: 'Hidden: {{title}}',
      reopen: 'Reopened: {{title}}',
    },
  },
  paging: { label: 'Pages', page: 'Page {{number}}', previous: 'Previous', next: 'Next' },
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

declare module 'i18next' {
  interface ResourceNamespaceMap {
    admin: typeof admin;
  }
}

export default admin;
