export default {
  dashboard: { title: 'Dashboard' },
  totals: {
    title: 'Totals',
    error: 'Error',
    lostDocuments: { label: 'Total Lost Document Items', failed: 'Error fetching lost documents' },
    foundDocuments: {
      label: 'Total Found Document Items',
      failed: 'Error fetching found documents',
    },
    lostItems: { label: 'Total Lost Items', failed: 'Error fetching lost items' },
    foundItems: { label: 'Total Found Items', failed: 'Error fetching found items' },
    users: { label: 'Total Users', failed: 'Error fetching users' },
    lostPersons: { label: 'Total Lost Persons', failed: 'Error fetching lost persons' },
    foundPersons: { label: 'Total Found Persons', failed: 'Error fetching found persons' },
    returned: { label: 'Total Returned Items', failed: 'Error fetching returned items' },
  },
  chart: {
    title: 'Reports and returns',
    period: 'Period',
    periods: {
      '7': 'Last 7 days',
      '30': 'Last 30 days',
      '91': 'Last 13 weeks',
      '365': 'Last year',
    },
    reported: 'Reports',
    returned: 'Returns',
    span: '{{dates}}. Reports: {{reported}}. Returns: {{returned}}.',
  },
} as const;
