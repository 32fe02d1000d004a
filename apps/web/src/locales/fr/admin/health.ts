// Machine-translated. See docs/languages.md.
export default {
  health: {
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
