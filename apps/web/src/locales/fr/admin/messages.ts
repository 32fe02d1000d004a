// Machine-translated. See docs/developer/languages.md.
export default {
  messages: {
    title: 'Messages',
    from: 'le message de {{name}}',
    empty: 'Aucun message trouvé.',
    emptyHint: 'Ce que l’on écrit dans le formulaire de contact arrive ici.',
    loadFailed: 'Le chargement des messages a échoué : {{message}}',
    deleteWarning: 'Un message supprimé ne peut pas être rétabli.',
    deleted: 'Le message a été supprimé.',
    deleteFailed: 'Le message n’a pas pu être supprimé : {{message}}',
  },
};
