// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Mes alertes',
  about: 'Me prévenir pour',
  channel: {
    app: 'Sur le site',
    mail: 'Par e-mail',
    text: 'Par SMS',
  },
  topic: {
    matches: 'Correspondances',
    messages: 'Messages et réponses',
    claims: 'Demandes de restitution',
    reports: 'Suivi de mes signalements',
    searches: 'Recherches enregistrées',
    'public-alerts': 'Personnes disparues dans mes zones',
    urgent: 'Cas urgents',
    desk: 'Tâches du personnel',
  },
  failed: 'Ce changement n’a pas été enregistré',
  areas: {
    title: 'Alertes disparition',
    lead: 'Quand notre équipe demande au public de chercher quelqu’un dans vos zones, nous vous prévenons, puis à la fin de l’alerte. Choisissez comment sous « Mes alertes ».',
    none: 'Vous n’avez choisi aucune zone, et n’en recevez donc aucune.',
    chosen: 'Vos zones',
    everywhere: 'Partout',
    addEverywhere: 'M’alerter partout',
    remove: 'Retirer {{area}}',
    full: 'Vous pouvez avoir {{most}} zones. Retirez-en une pour en ajouter une autre.',
    finder: {
      search: 'Ajouter une zone',
      searchHint:
        'Saisissez un lieu et choisissez-le dans la liste. Pour un petit lieu, nous ajoutons la zone qui le contient.',
      searchFailed: 'La recherche de lieux a échoué. Veuillez réessayer.',
      nothingFound: 'Nous ne connaissons aucun lieu de ce nom. Essayez un lieu voisin plus grand.',
    },
  },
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
    text: 'Il est peut-être incomplet ou périmé. Rouvrez-le depuis notre message.',
    contact: 'Contacter notre équipe',
  },
  textHint:
    'Nous n’envoyons par SMS que les nouvelles les plus importantes, comme une correspondance ou un code de retrait.',
  text: {
    title: 'À propos de notre SMS',
    about: 'Il concernait le signalement',
    open: 'Voir les nouvelles',
    signIn: 'Se connecter pour voir les nouvelles',
    alert: 'Vous avez demandé les alertes disparition. Notre équipe recherche quelqu’un.',
    alertEnded:
      'L’alerte disparition {{reference}} est terminée. Merci de votre aide. Veuillez supprimer toute copie que vous avez partagée.',
    seeAlert: 'Voir qui a disparu',
    chooseAreas: 'Modifier mes zones',
    askStaff: 'Notre équipe peut vous en dire plus. Donnez-lui cette référence.',
    call: 'Appeler le {{phone}}',
    sentTo: 'Nous envoyons les nouvelles par SMS au {{to}}.',
    stop: 'Arrêter les SMS à ce numéro',
    stopped:
      'Les SMS au {{to}} sont arrêtés. Un code de connexion arrive toujours si vous le demandez, et notre équipe peut vous appeler pour une nouvelle importante.',
    start: 'Reprendre les SMS',
    broken:
      'Il fonctionne 30 jours. Si vous l’avez saisi, vérifiez chaque lettre : les majuscules comptent.',
  },
};
