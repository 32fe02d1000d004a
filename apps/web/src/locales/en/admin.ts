import dashboard from './admin/dashboard.ts';
import health from './admin/health.ts';
import messages from './admin/messages.ts';
import reports from './admin/reports.ts';
import tables from './admin/tables.ts';
import users from './admin/users.ts';

const admin = {
  nav: {
    stock: 'Stock',
    figures: 'Figures',
    imports: 'Import and export',
    desk: 'Review desk',
    dashboard: 'Admin dashboard',
    lostDocuments: 'Lost documents',
    lostPersons: 'Missing people',
    foundPersons: 'Found people',
    foundDocuments: 'Found documents',
    items: 'Other items',
    all: 'All reports',
    settings: 'Settings',
    enquiry: 'Log an enquiry',
    post: 'Make a report',
    myReports: 'My reports',
    browse: 'Public lists',
    cases: 'Cases',
    casesOverdue: 'Cases ({{number}} overdue)',
    untaken: 'Urgent, not taken ({{number}})',
  },
  ...dashboard,
  ...tables,
  ...reports,
  ...users,
  ...messages,
  ...health,
  untaken_one: '{{number}} urgent case waits for someone to take it',
  untaken_other: '{{number}} urgent cases wait for someone to take them',
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    admin: typeof admin;
  }
}

export default admin;
