export default {
  dashboard: { title: 'Dashboard' },
  totals: {
    title: 'Totals',
    error: 'Error',
    lostDocuments: { label: 'Total lost documents', failed: 'Error loading lost documents' },
    foundDocuments: {
      label: 'Total found documents',
      failed: 'Error loading found documents',
    },
    lostItems: { label: 'Total lost items', failed: 'Error loading lost items' },
    foundItems: { label: 'Total found items', failed: 'Error loading found items' },
    users: { label: 'Total users', failed: 'Error loading users' },
    lostPersons: { label: 'Total missing people', failed: 'Error loading missing people' },
    foundPersons: { label: 'Total found people', failed: 'Error loading found people' },
    returned: { label: 'Total returned items', failed: 'Error loading returned items' },
  },
  chart: {
    title: 'Reports and returns',
    period: 'Period',
    periods: {
      '7': 'Last 7 days',
      '30': 'Last 30 days',
      '91': 'Last 13 weeks',
      '365': 'Last 12 months',
    },
    reported: 'Reports',
    returned: 'Returns',
    span: '{{dates}}. Reports: {{reported}}. Returns: {{returned}}.',
  },
} as const;
