// Machine-translated. See docs/developer/languages.md.
export default {
  sandbox:
    'Ceci est le bac à sable. Les SMS vont au simulateur d’Africa’s Talking et n’arrivent sur aucun téléphone.',
  setup: {
    title: 'Dans le tableau de bord d’Africa’s Talking',
    text: 'Ouvrez SMS, puis SMS Callback URLs, et collez chaque adresse sous son nom.',
    secret:
      'Ces adresses contiennent une clé secrète. Quiconque la possède peut arrêter les SMS vers n’importe quel numéro.',
  },
  deliveries: {
    label: 'Delivery Reports (accusés de réception)',
    hint: 'Sans elle, on ne sait pas si un SMS est arrivé, et l’équipe doit appeler tous ceux qui ont reçu une nouvelle.',
  },
  replies: {
    label: 'Incoming Messages (réponses)',
    hint: 'Pour les réponses comme STOP, si vous avez un numéro court.',
  },
  optOuts: {
    label: 'Bulk SMS Opt Out (désinscriptions)',
    hint: 'Pour ceux qui se désinscrivent auprès de leur opérateur.',
  },
  key: {
    replace: 'Remplacer la clé',
    question: 'Remplacer la clé ?',
    consequence:
      'Les anciennes adresses cessent aussitôt de fonctionner. Les accusés de réception et les réponses sont perdus tant que vous n’avez pas collé les trois nouvelles.',
    done: 'Clé remplacée. Collez les nouvelles adresses dans le tableau de bord.',
  },
  test: {
    title: 'Essayer',
    text: 'Envoyez un test à votre propre téléphone, et voyez s’il est indiqué comme remis.',
    link: 'Envoyer un test',
  },
  audit: {
    'key.replaced': 'A remplacé la clé des adresses de rappel d’Africa’s Talking',
  },
};
