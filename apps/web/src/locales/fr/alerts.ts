// Machine-translated. See docs/languages.md.
export default {
  title: 'Mes alertes',
  about: 'Me prévenir pour',
  channel: {
    app: 'Sur le site',
    mail: 'Par e-mail',
  },
  topic: {
    matches: 'Correspondances',
    messages: 'Messages et réponses',
    claims: 'Demandes de restitution',
    reports: 'Suivi de mes signalements',
    searches: 'Recherches enregistrées',
    desk: 'Tâches du personnel',
  },
  failed: 'Ce changement n’a pas été enregistré',
  off: {
    title: 'Ne plus recevoir ce type d’e-mail ?',
    text: 'Nous arrêterons ce seul type d’e-mail. Vos signalements et vos autres alertes ne changent pas.',
    button: 'Arrêter ces e-mails',
    done: 'Ces e-mails sont arrêtés',
    result:
      'Vous ne recevrez plus d’e-mails pour « {{topic}} ». Si vous avez un compte, vous pouvez les réactiver dans votre profil.',
    settings: 'Ouvrir mes alertes',
  },
  confirm: {
    title: 'Recevoir les nouvelles de ce signalement ?',
    text: 'Quelqu’un a donné votre adresse comme contact d’un signalement. Si vous n’en savez rien, fermez cette page.',
    button: 'Oui, m’envoyer les nouvelles',
    done: 'Votre adresse est confirmée',
    result:
      'Nous vous enverrons les nouvelles du signalement {{reference}}. Chaque e-mail contient un lien pour les arrêter.',
  },
  renew: {
    title: 'Prolonger votre signalement ?',
    text: 'Il reste affiché, et nous continuons à chercher une correspondance.',
    button: 'Le prolonger',
    done: 'Votre signalement reste ouvert',
    result:
      'Le signalement {{reference}} a été prolongé. Nous vous le redemanderons avant son expiration.',
  },
  broken: {
    title: 'Ce lien ne fonctionne pas',
    text: 'Il est peut-être incomplet ou périmé. Rouvrez-le depuis l’e-mail.',
    contact: 'Contacter notre équipe',
  },
};
