// Machine-translated. See docs/developer/languages.md.
import dashboard from './admin/dashboard.ts';
import health from './admin/health.ts';
import messages from './admin/messages.ts';
import reports from './admin/reports.ts';
import tables from './admin/tables.ts';
import users from './admin/users.ts';

export default {
  nav: {
    stock: 'Ububiko',
    figures: 'Imibare',
    imports: 'Kwinjiza no gusohora',
    desk: 'Ibiro by’isuzuma',
    dashboard: 'Incamake',
    lostDocuments: 'Ibyangombwa byatakaye',
    lostPersons: 'Abantu babuze',
    foundPersons: 'Abantu babonetse',
    foundDocuments: 'Ibyangombwa byatoraguwe',
    items: 'Ibindi bintu',
    all: 'Amatangazo yose',
    settings: 'Igenamiterere',
    enquiry: 'Andika ikibazo cy’uhamagara',
    post: 'Tanga itangazo',
    myReports: 'Amatangazo yanjye',
    browse: 'Intonde rusange',
    cases: 'Amadosiye',
    casesOverdue: 'Amadosiye (ayakererewe: {{number}})',
    untaken: 'Ibyihutirwa bitarafatwa ({{number}})',
  },
  ...dashboard,
  ...tables,
  ...reports,
  ...users,
  ...messages,
  ...health,
  untaken_one: 'Dosiye {{number}} yihutirwa itegereje uyifata',
  untaken_other: 'Amadosiye {{number}} yihutirwa ategereje abayafata',
};
