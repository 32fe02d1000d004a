// Machine-translated. See docs/developer/languages.md.

export default {
  office: 'Bureau',
  all: 'Tous les bureaux',
  none: 'Aucun bureau',
  closed: '{{name}} (fermé)',
  away: 'Envoyé, non reçu',
  nothingHere: 'Rien dans ce bureau',
  lookEverywhere: 'Chercher dans tous les bureaux',
  list: {
    empty: 'Pas encore de bureau',
    emptyHint:
      'Avec un bureau, les propriétaires savent où et quand retirer leur bien, et ceux qui trouvent, où le déposer. Avec plusieurs, chacun a ses tâches et son stock, et peut envoyer des objets aux autres.',
    closed: 'Fermé',
    shelves: 'Étagères : {{shelves}}',
    edit: 'Modifier',
    close: 'Fermer le bureau',
    reopen: 'Rouvrir',
    closeQuestion: 'Fermer {{name}} ?',
    closeMeans:
      'Il ne doit rien détenir ni rien attendre. Le public ne le voit plus, et son personnel perd son bureau de rattachement. Son historique reste, et vous pouvez le rouvrir.',
    homeOffices: 'Attribuer un bureau de rattachement au personnel',
  },
  form: {
    add: 'Ajouter un bureau',
    edit: 'Modifier le bureau',
    public: 'Le public voit tout ceci, sauf les étagères.',
    name: 'Nom',
    address: 'Adresse',
    hours: 'Heures d’ouverture',
    hoursHint: 'Par exemple : lun.–sam. 7 h–18 h',
    phone: 'Téléphone',
    shelves: 'Étagères',
    shelvesHint: 'Une par ligne. Elles sont proposées au personnel qui range un objet.',
    save: 'Enregistrer',
    saved: '{{name}} a été enregistré.',
  },
  unplaced: {
    title: 'Objets en stock sans bureau : {{number, number}}',
    hint: 'S’ils sont tous dans un même bureau, placez-les-y. Chacun garde son étagère. Ce qui est en cours de transfert reste tel quel.',
    place: 'Les placer dans ce bureau',
    busy: 'Placement en cours. Gardez cette page ouverte.',
    done: 'Le stock a été placé dans le bureau.',
    failed: 'L’opération s’est arrêtée avant la fin. Réessayez pour placer le reste.',
  },
  home: {
    title: 'Bureau de rattachement',
    hint: 'Les tâches, les listes et les nouveaux signalements partent de là.',
    change: 'Changer de bureau de rattachement',
    save: 'Enregistrer le bureau',
    saved: 'Votre bureau de rattachement a été enregistré.',
  },
};
