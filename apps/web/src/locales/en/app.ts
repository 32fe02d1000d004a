import chooser from './chooser.ts';
import reports from './reports.ts';
import site from './site.ts';

const app = { ...site, ...reports, ...chooser };

declare module 'i18next' {
  interface ResourceNamespaceMap {
    app: typeof app;
  }
}

export default app;
