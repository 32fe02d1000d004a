// Machine-translated. See docs/developer/languages.md.
export default {
  dashboard: {
    title: 'Tableau de bord',
  },
  totals: {
    title: 'Totaux',
    error: 'Erreur',
    lostDocuments: {
      label: 'Documents perdus',
      failed: 'Le chargement des documents perdus a échoué',
    },
    foundDocuments: {
      label: 'Documents trouvés',
      failed: 'Le chargement des documents trouvés a échoué',
    },
    lostItems: { label: 'Objets perdus', failed: 'Le chargement des objets perdus a échoué' },
    foundItems: { label: 'Objets trouvés', failed: 'Le chargement des objets trouvés a échoué' },
    users: {
      label: 'Utilisateurs',
      failed: 'Le chargement des utilisateurs a échoué',
    },
    lostPersons: {
      label: 'Personnes disparues',
      failed: 'Le chargement des personnes disparues a échoué',
    },
    foundPersons: {
      label: 'Personnes trouvées',
      failed: 'Le chargement des personnes trouvées a échoué',
    },
    returned: {
      label: 'Restitutions',
      failed: 'Le chargement des restitutions a échoué',
    },
  },
  chart: {
    title: 'Signalements et restitutions',
    period: 'Période',
    periods: {
      '7': '7 derniers jours',
      '30': '30 derniers jours',
      '91': '13 dernières semaines',
      '365': '12 derniers mois',
    },
    reported: 'Signalements',
    returned: 'Restitutions',
    span: '{{dates}}. Signalements : {{reported}}. Restitutions : {{returned}}.',
  },
};
