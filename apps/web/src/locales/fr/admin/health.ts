// Machine-translated. See docs/developer/languages.md.
export default {
  health: {
    lanes: {
      interactive: 'Recherches et lectures',
      mail: 'E-mails',
      normal: 'Signalements nouveaux ou modifiés',
      bulk: 'Imports et autres gros travaux',
      outbound: 'Appels à d’autres systèmes',
    },
    index: 'Index des photos et des descriptions',
    upToDate: 'À jour',
    behind: '{{pending}} en attente, {{time}} de retard',
    models: 'Modèles et extensions',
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
