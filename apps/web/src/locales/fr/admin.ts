// Machine-translated. See docs/developer/languages.md.
import dashboard from './admin/dashboard.ts';
import health from './admin/health.ts';
import messages from './admin/messages.ts';
import reports from './admin/reports.ts';
import tables from './admin/tables.ts';
import users from './admin/users.ts';

export default {
  nav: {
    stock: 'Stock',
    figures: 'Chiffres',
    imports: 'Import et export',
    desk: 'Bureau de vérification',
    dashboard: 'Tableau de bord',
    lostDocuments: 'Documents perdus',
    lostPersons: 'Personnes disparues',
    foundPersons: 'Personnes trouvées',
    foundDocuments: 'Documents trouvés',
    items: 'Autres objets',
    all: 'Tous les signalements',
    settings: 'Paramètres',
    enquiry: 'Noter une demande',
    post: 'Faire un signalement',
    myReports: 'Mes signalements',
    browse: 'Listes publiques',
    cases: 'Dossiers',
    casesOverdue: 'Dossiers ({{number}} en retard)',
    untaken: 'Urgences à prendre ({{number}})',
  },
  ...dashboard,
  ...tables,
  ...reports,
  ...users,
  ...messages,
  ...health,
  untaken_one: '{{number}} dossier urgent attend que quelqu’un le prenne',
  untaken_other: '{{number}} dossiers urgents attendent que quelqu’un les prenne',
  untaken_many: '{{number}} dossiers urgents attendent que quelqu’un les prenne',
};
