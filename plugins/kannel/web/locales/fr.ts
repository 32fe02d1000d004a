// Machine-translated. See docs/developer/languages.md.
export default {
  setup: {
    title: 'Dans la configuration de Kannel',
    text: 'Ajoutez ces lignes à kannel.conf, puis redémarrez Kannel. Sans elles, il tronque les longs SMS et ne transmet aucune réponse. Les accusés de réception n’ont pas besoin d’adresse ici : chaque SMS porte la sienne.',
    secret:
      'La dernière ligne contient une clé secrète. Quiconque la possède peut arrêter les SMS vers n’importe quel numéro.',
  },
  key: {
    replace: 'Remplacer la clé',
    question: 'Remplacer la clé ?',
    consequence:
      'L’ancienne clé cesse aussitôt de fonctionner. Les réponses comme STOP sont perdues tant que Kannel n’a pas la nouvelle dernière ligne.',
    done: 'Clé remplacée. Copiez la nouvelle dernière ligne dans Kannel.',
  },
  test: {
    title: 'Essayer',
    text: 'Envoyez un test à votre propre téléphone, et voyez s’il est indiqué comme remis.',
    link: 'Envoyer un test',
  },
  audit: {
    'key.replaced': 'A remplacé la clé des réponses de Kannel',
  },
};
