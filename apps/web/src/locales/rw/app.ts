import accounts from './accounts.ts';
import reportForm from './report-form.ts';
import reports from './reports.ts';
import site from './site.ts';

export default { ...site, ...accounts, ...reports, ...reportForm };
