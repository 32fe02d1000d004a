// Machine-translated. See docs/languages.md.
export default {
  nav: {
    dashboard: 'Tableau de bord',
  },
  dashboard: {
    title: 'Tableau de bord',
    review: 'À vérifier',
    empty: 'Rien n’est à vérifier',
    emptyHint:
      'Quand une personne trouvée est signalée, le signalement attend ici que le personnel le publie.',
  },
  reports: {
    title: 'Tous les signalements',
    emptyHint: 'Essayez avec moins de mots, ou retirez un filtre.',
    columns: {
      report: 'Signalement',
      reference: 'Référence',
      date: 'Date',
      place: 'Lieu',
      status: 'Statut',
      actions: 'Actions',
    },
    actionOn: '{{action}} : {{title}}',
    done: {
      publish: 'Publié : {{title}}',
      publishForStaff: 'Publié pour le personnel seulement : {{title}}',
      hide: 'Masqué : {{title}}',
      reopen: 'Rouvert : {{title}}',
    },
  },
  paging: {
    label: 'Pages',
    page: 'Page {{number}}',
    previous: 'Précédent',
    next: 'Suivant',
  },
  health: {
    title: 'État du service',
    lead: 'Ce qui est activé sur ce portail, et l’avancement de ses tâches de fond.',
    plugins: 'Extensions',
    noPlugins: 'Aucune extension n’est installée',
    status: {
      ok: 'En bon état',
      working: 'En cours',
      degraded: 'À surveiller',
    },
    work: 'Tâches de fond',
    jobs: {
      pending: 'En attente',
      failed: 'En échec',
    },
    failures: 'Tâches en échec',
    noFailures: 'Aucune tâche n’a échoué',
    gaveUp_one: 'Abandon après {{count}} essai, le {{time}}',
    gaveUp_many: 'Abandon après {{count}} essais, le {{time}}',
    gaveUp_other: 'Abandon après {{count}} essais, le {{time}}',
    retry: 'Relancer',
    more: 'Voir plus de tâches',
  },
};
