import chooser from './chooser.ts';
import reports from './reports.ts';
import site from './site.ts';

export default { ...site, ...reports, ...chooser };
