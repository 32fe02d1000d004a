// Machine-translated. See docs/languages.md.
export default {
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
