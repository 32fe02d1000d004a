// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Mon numéro et mon e-mail',
  noWayBack:
    'Ce portail n’envoie pas de SMS pour le moment. Ajoutez une adresse e-mail maintenant, sinon vous ne pourrez plus vous connecter après votre déconnexion.',
  phone: {
    hint: 'Pour vous connecter avec un code par SMS et recevoir les nouvelles importantes par SMS.',
    hintForStaff:
      'Le personnel ne peut pas se connecter avec un code par SMS, et son travail n’est jamais annoncé par SMS.',
    add: 'Ajouter un numéro',
    change: 'Changer de numéro',
    saved: 'Votre numéro a été enregistré.',
  },
  email: {
    hint: 'Avec une adresse e-mail et un mot de passe, vous pouvez vous connecter même si vous perdez votre numéro.',
    add: 'Ajouter une adresse e-mail',
    send: 'Recevoir un code par e-mail',
    saved: 'Votre adresse e-mail et votre mot de passe ont été enregistrés.',
  },
  remove: {
    action: 'Retirer le numéro',
    question: 'Retirer votre numéro ?',
    means:
      'Le {{phone}} n’ouvrira plus votre compte. Tout appareil connecté avec un code par SMS sera déconnecté, peut-être aussi celui-ci.',
    reports:
      'Il est aussi retiré de vos signalements et demandes : notre équipe ne pourra plus vous y appeler.',
    done: 'Votre numéro a été retiré.',
    signedOut: 'Votre numéro a été retiré. Reconnectez-vous avec votre adresse e-mail.',
  },
};
