// Machine-translated. See docs/developer/languages.md.

export default {
  title: 'Chiffres',
  from: 'De',
  to: 'À',
  month: 'Mois',
  office: 'Bureau',
  category: 'Catégorie',
  allCategories: 'Toutes les catégories',
  total: 'Total',
  by: {
    month: 'Par mois',
    office: 'Par bureau',
    category: 'Par catégorie',
  },
  measures: {
    opening: 'Stock initial',
    received: 'Reçus',
    transferredIn: 'Transferts entrants',
    reinstated: 'Remis en stock',
    returned: 'Rendus',
    disposed: 'Cédés ou détruits',
    transferredOut: 'Transferts sortants',
    removed: 'Retirés',
    closing: 'Stock final',
    returnRate: 'Taux de restitution',
    daysToReturn: 'Jours avant restitution',
  },
  meaning: {
    returnRate:
      'Taux de restitution : la part de ce qui a été reçu pendant ces mois qui a été rendue à ce jour.',
    daysToReturn:
      'Jours avant restitution : la moyenne entre la découverte et la restitution, pour ce qui a été rendu pendant ces mois.',
  },
  sideways: 'Faites défiler sur le côté pour voir les autres colonnes.',
  chartText: 'Le tableau « Par mois » donne les nombres de ce graphique.',
  empty: 'Rien à compter',
  emptyText:
    'Un objet trouvé est compté dès que le personnel le détient. Essayez d’autres mois ou d’autres filtres.',
  downloads: {
    registerXlsx: 'Registre (XLSX)',
    registerCsv: 'Registre (CSV)',
    figuresCsv: 'Chiffres (CSV)',
  },
};
