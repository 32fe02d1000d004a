// Machine-translated. See docs/developer/languages.md.
export default {
  example: 'Nom, mots ou numéro de document',
  wholeNumber: 'Saisissez le numéro en entier, puis vérifiez-le.',
  lookUp: 'Vérifier',
  narrowMore: 'Date, lieu et détails',
  status: 'Statut',
  range: { from: '{{label}} à partir de', to: '{{label}} jusqu’à' },
  chip: '{{label}} : {{value}}',
  quoted: '« {{value}} »',
  remove: 'Retirer le filtre {{filter}}',
  results: {
    title: 'Résultats de la recherche',
    empty: 'Aucun signalement ne correspond',
    emptyHint:
      'Chaque mot doit figurer dans le signalement. Essayez avec moins de mots ou de filtres.',
    numberHint:
      'Seul un numéro entier permet de trouver un document. Il a pu être omis : essayez aussi le nom.',
  },
  save: {
    button: 'Enregistrer cette recherche',
    signIn: 'Se connecter pour l’enregistrer',
    done: 'Votre recherche est enregistrée',
    willAlert: 'Nous vous préviendrons quand un nouveau signalement y correspondra.',
    seeAll: 'Voir mes recherches enregistrées',
  },
  noFoundPeople:
    'Aucune alerte n’est envoyée pour une personne trouvée. Signalez la personne disparue : notre équipe vérifiera toute correspondance et vous préviendra.',
  saved: {
    title: 'Recherches enregistrées',
    lead: 'Nous vous prévenons quand un nouveau signalement correspond. Vous pouvez en garder {{max}} au plus.',
    empty: 'Vous n’avez aucune recherche enregistrée',
    emptyHint: 'Cherchez dans les signalements, puis choisissez « Enregistrer cette recherche ».',
    alert: 'M’alerter',
    alertFor: 'M’alerter pour {{name}}',
    delete: 'Supprimer {{name}}',
    deleted: 'La recherche a été supprimée.',
  },
};
