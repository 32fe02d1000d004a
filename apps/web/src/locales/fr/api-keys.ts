// Machine-translated. See docs/developer/languages.md.
export default {
  more: 'Afficher plus',
  empty: 'Aucune clé d’API',
  emptyHint:
    'Une clé permet à l’un de vos programmes de lire ou de publier des signalements sans mot de passe.',
  areas: {
    reports: 'Signalements',
    casework: 'Correspondances, demandes, messages et remises',
    plugins: 'Extensions, comme la recherche par photo',
  },
  levels: {
    none: 'Aucun accès',
    read: 'Lire',
    write: 'Lire et écrire',
  },
  lifetimes: {
    days: 'Après {{days}} jours',
    never: 'N’expire jamais',
  },
  new: {
    title: 'Nouvelle clé d’API',
    name: 'Nom',
    nameHint: 'Le programme qui l’utilisera.',
    scopes: 'Ce qu’elle peut faire',
    scopesHint:
      'Elle voit ce que voit le personnel, détails masqués compris. Elle agit en votre nom, et s’arrête si vous n’êtes plus administrateur.',
    lifetime: 'Expiration',
    submit: 'Créer la clé',
  },
  made: {
    title: 'Copiez votre clé maintenant',
    secret: 'Clé d’API',
    hint: 'Elle ne s’affiche qu’une fois. Protégez-la comme un mot de passe.',
    done: 'Terminé',
  },
  row: {
    owner: 'Responsable : {{owner}}',
    used: 'Dernière utilisation : {{time}}',
    unused: 'Jamais utilisée',
    until: 'Valable jusqu’au {{time}}',
    expired: 'Expirée',
    'owner-gone': 'Arrêtée : responsable parti',
  },
  takeOver: {
    action: 'Reprendre',
    of: 'Reprendre {{name}}',
    question: 'Reprendre « {{name}} » ?',
    warning:
      'Elle fonctionnera en votre nom, avec le même secret. La personne qui l’avait peut encore le connaître. Si vous ne pouvez pas le lui confier, révoquez cette clé et créez-en une autre.',
  },
  revoke: {
    action: 'Révoquer',
    of: 'Révoquer {{name}}',
    question: 'Révoquer « {{name}} » ?',
    warning: 'Les programmes qui l’utilisent cessent aussitôt de fonctionner. C’est définitif.',
    done: 'Révoquée : {{name}}',
  },
  reference: {
    title: 'Référence de l’API',
    lead: 'Tous les appels de ce portail, tirés de son document OpenAPI, en anglais. Chaque erreur porte un code stable.',
    filter: 'Chercher un appel',
    none: 'Aucun appel ne correspond',
    optional: 'facultatif',
    query: 'Paramètres de requête',
    header: 'En-têtes',
    body: 'Corps : {{type}}',
    answer: 'Réponse : {{status}} {{type}}',
    role: 'Rôle minimal : {{role}}.',
    scope: 'Une clé d’API doit avoir {{scope}}.',
    noKey: 'Fermé aux clés d’API.',
  },
};
