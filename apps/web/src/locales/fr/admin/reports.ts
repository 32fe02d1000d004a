// Machine-translated. See docs/languages.md.
export default {
  reports: {
    add: 'Nouveau signalement',
    edit: 'Modifier',
    handOver: 'Remettre',
    update: 'Modifier',
    editing: 'Modifier {{title}}',
    yes: 'Oui',
    no: 'Non',
    notGiven: 'Non précisé',
    noPhoto: 'Pas de photo',
    noImage: 'Pas d’image',
    anyStatus: 'Tout statut',
    direction: 'Perdu ou trouvé',
    anyDirection: 'Perdus et trouvés',
    category: 'Catégorie',
    anyCategory: 'Toutes les catégories',
    emptyHint: 'Les signalements apparaissent ici dès qu’ils sont faits.',
    deleteWarning:
      'Un signalement supprimé disparaît aussitôt des listes et des recherches, avec ses photos.',
    resolveWarning:
      'Les personnes sont notées comme ayant retrouvé les leurs, et les objets comme rendus. Pour une autre issue, par exemple une personne qui refuse le contact, ouvrez le signalement.',
    moves: {
      publish: 'Publier',
      hide: 'Masquer',
      reopen: 'Rouvrir',
    },
    done: {
      publish: 'Publié : {{title}}',
      publishForStaff: 'Publié pour le personnel seulement : {{title}}',
      hide: 'Masqué : {{title}}',
      reopen: 'Rouvert : {{title}}',
    },
  },
  screens: {
    all: {
      title: 'Tous les signalements',
      empty: 'Aucun signalement trouvé.',
    },
    review: {
      title: 'À vérifier',
      empty: 'Rien n’est à vérifier',
      emptyHint:
        'Les signalements de personnes trouvées, et ceux que désignent les règles du portail, attendent ici que le personnel les publie.',
    },
    lostDocuments: {
      title: 'Documents perdus',
      empty: 'Aucun document perdu dans la liste.',
      updated: 'Le document a été mis à jour.',
      updateFailed: 'Le document n’a pas pu être mis à jour',
      deleted: 'Le document a été supprimé.',
      deleteFailed: 'Le document n’a pas pu être supprimé',
    },
    lostPersons: {
      title: 'Personnes disparues',
      empty: 'Aucune personne disparue dans la liste.',
      updated: 'Le signalement de la personne disparue a été mis à jour.',
      updateFailed: 'Le signalement de la personne disparue n’a pas pu être mis à jour.',
      deleted: 'Le signalement de la personne disparue a été supprimé.',
      deleteFailed: 'Le signalement de la personne disparue n’a pas pu être supprimé.',
      deleteError: 'Le signalement n’a pas pu être supprimé : {{message}}',
    },
    foundPersons: {
      title: 'Personnes trouvées',
      empty: 'Aucune personne trouvée à afficher.',
      updated: 'Le signalement a été mis à jour.',
      updateFailed: 'Le signalement de la personne trouvée n’a pas pu être mis à jour.',
      deleted: 'Le signalement de la personne trouvée a été supprimé.',
      deleteFailed: 'Le signalement de la personne trouvée n’a pas pu être supprimé.',
    },
    foundDocuments: {
      title: 'Documents trouvés',
      empty: 'Aucun document trouvé dans la liste.',
      updated: 'Le document a été mis à jour.',
      updateFailed: 'Le document n’a pas pu être mis à jour.',
      deleted: 'Le document a été supprimé.',
      deleteFailed: 'Le document n’a pas pu être supprimé.',
    },
    items: {
      title: 'Autres objets',
      empty: 'Aucun objet dans la liste.',
      updated: 'L’objet a été mis à jour.',
      updateFailed: 'L’objet n’a pas pu être mis à jour.',
      deleted: 'L’objet a été supprimé.',
      deleteFailed: 'L’objet n’a pas pu être supprimé.',
    },
  },
};
