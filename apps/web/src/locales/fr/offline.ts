// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Boîte d’envoi',
  write: 'Rédiger un signalement',
  writeAnother: 'Rédiger un autre signalement',
  sendNow: 'Envoyer maintenant',
  clearSent: 'Retirer de la liste ceux qui sont envoyés',
  empty: {
    title: 'Rien n’attend d’être envoyé',
    text: 'Un signalement rédigé sans connexion attend ici.',
  },
  waiting:
    'Ce qui n’est pas envoyé n’est enregistré que sur cet appareil. Ouvrez cette application quand vous aurez une connexion : l’envoi se fera tout seul.',
  missing: {
    unsure: 'Nous ne savons pas si votre signalement est arrivé',
    title: 'Personne ici n’est encore au courant',
    text: 'Tant que votre signalement n’est pas envoyé, personne ici ne sait que cette personne a disparu. N’attendez pas : appelez les secours ou allez à la police.',
  },
  held_one:
    '{{count}} signalement a été rédigé par une personne qui n’est plus connectée. Il sera envoyé quand elle se reconnectera sur cet appareil.',
  held_many:
    '{{count}} signalements ont été rédigés par une personne qui n’est plus connectée. Ils seront envoyés quand elle se reconnectera sur cet appareil.',
  held_other:
    '{{count}} signalements ont été rédigés par une personne qui n’est plus connectée. Ils seront envoyés quand elle se reconnectera sur cet appareil.',
  discardHeld: {
    button_one: 'Le supprimer',
    button_many: 'Les supprimer',
    button_other: 'Les supprimer',
    question_one: 'Supprimer {{count}} signalement d’une autre personne ?',
    question_many: 'Supprimer {{count}} signalements d’une autre personne ?',
    question_other: 'Supprimer {{count}} signalements d’une autre personne ?',
    means:
      'Ce qu’elle a rédigé est effacé de cet appareil avec les photos, sans qu’elle en soit avertie. Ne le faites que si elle ne se reconnectera plus ici.',
  },
  standing: {
    waiting: 'Non envoyé',
    unconfirmed: 'Pas encore de réponse',
    sending: 'Envoi…',
    refused: 'Non accepté',
    sent: 'Envoyé',
  },
  photos_one: '{{count}} photo',
  photos_many: '{{count}} photos',
  photos_other: '{{count}} photos',
  mayHaveArrived:
    'Un essai est resté sans réponse : nous ne savons pas s’il est arrivé. Le renvoyer ne crée pas de second signalement.',
  willRetry: 'Votre signalement est conservé, et l’envoi sera retenté.',
  repeat:
    'Une version précédente de ce signalement nous est parvenue, sans vos dernières modifications. Supprimez celle-ci, ou envoyez-la comme un signalement distinct.',
  sendAsNew: 'Envoyer comme un autre signalement',
  correct: {
    button: 'Le corriger',
    title: 'Corriger votre signalement',
    submit: 'Enregistrer et envoyer',
    failed: 'Vos modifications n’ont pas pu être enregistrées sur cet appareil',
  },
  discard: {
    button: 'Supprimer',
    question: 'Supprimer ce signalement ?',
    means: 'Il est effacé de cet appareil avec ses photos, et ne sera pas envoyé d’ici.',
    mayStay: 'Si un essai précédent nous est parvenu, ce signalement-là demeure.',
  },
  removed: 'Retiré de cet appareil',
  reference: 'Votre référence :',
  pending: 'Notre équipe l’examine d’abord.',
  open: 'Ouvrir le signalement',
  link: {
    title: 'Votre lien privé',
    hint: 'Gardez-le pour suivre votre signalement. Quiconque l’a peut lire le signalement et le retirer. Il reste 7 jours sur cet appareil.',
    copy: 'Copier le lien',
    remove: 'Retirer de cet appareil',
    question: 'Avez-vous gardé le lien ?',
    means: 'Nous gardons votre signalement, mais cet appareil ne pourra plus afficher son lien.',
  },
  logout: {
    question: 'Se déconnecter et perdre le contenu de la boîte d’envoi ?',
    unsent_one:
      '{{count}} signalement n’a pas été envoyé. La déconnexion l’efface de cet appareil, avec ses photos.',
    unsent_many:
      '{{count}} signalements n’ont pas été envoyés. La déconnexion les efface de cet appareil, avec leurs photos.',
    unsent_other:
      '{{count}} signalements n’ont pas été envoyés. La déconnexion les efface de cet appareil, avec leurs photos.',
    unconfirmed_one:
      '{{count}} signalement est resté sans réponse, et n’est peut-être pas arrivé. La déconnexion l’efface de cet appareil, avec ses photos.',
    unconfirmed_many:
      '{{count}} signalements sont restés sans réponse, et ne sont peut-être pas arrivés. La déconnexion les efface de cet appareil, avec leurs photos.',
    unconfirmed_other:
      '{{count}} signalements sont restés sans réponse, et ne sont peut-être pas arrivés. La déconnexion les efface de cet appareil, avec leurs photos.',
    links_one: 'Le lien privé de {{count}} signalement envoyé sans compte est retiré.',
    links_many: 'Les liens privés de {{count}} signalements envoyés sans compte sont retirés.',
    links_other: 'Les liens privés de {{count}} signalements envoyés sans compte sont retirés.',
    action: 'Effacer et se déconnecter',
    stay: 'Garder ma session',
  },
};
