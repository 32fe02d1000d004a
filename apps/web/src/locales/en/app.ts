import accounts from './accounts.ts';
import reportForm from './report-form.ts';
import reports from './reports.ts';
import site from './site.ts';

const app = { ...site, ...accounts, ...reports, ...reportForm };

declare module 'i18next' {
  interface ResourceNamespaceMap {
    app: typeof app;
  }
}

export default app;
