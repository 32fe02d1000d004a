// Machine-translated. See docs/developer/languages.md.
export default {
  on: 'Activée',
  turnOff: 'Désactiver',
  continue: 'Continuer',
  noPassword:
    'Vous vous connectez avec le compte de votre organisation : vous n’avez pas de mot de passe ici.',
  status: {
    heading: 'État',
    any: 'Tous les états',
    active: 'Actif',
    disabled: 'Désactivé',
    twoStep: 'Deux étapes',
    on: 'Activée',
    off: 'Désactivée',
    due: 'À configurer',
  },
  access: {
    erase: {
      label: 'Effacer',
      question: 'Effacer les données de cette personne ?',
      warning:
        'Le compte {{email}}, ses signalements, ses photos et ses messages sont effacés définitivement. Ne le faites qu’à sa demande.',
      done: 'Effacé.',
    },
    disable: {
      label: 'Désactiver',
      question: 'Désactiver ce compte ?',
      warning:
        '{{email}} est aussitôt déconnecté, ne peut plus se connecter et ne reçoit plus de messages. Rien n’est supprimé, et vous pourrez réactiver le compte.',
      done: 'Le compte est désactivé.',
    },
    enable: {
      label: 'Réactiver',
      question: 'Réactiver ce compte ?',
      warning: '{{email}} pourra de nouveau se connecter, avec le rôle indiqué dans la liste.',
      done: 'Le compte est réactivé.',
    },
    reset: {
      label: 'Réinitialiser la validation',
      question: 'Réinitialiser la validation en deux étapes ?',
      warning:
        '{{email}} est déconnecté, puis pourra se connecter sans code. Vérifiez d’abord que la demande vient bien de cette personne, de vive voix ou à un numéro connu.',
      done: 'La validation en deux étapes a été réinitialisée.',
    },
  },
  invitations: {
    invite: 'Inviter quelqu’un',
    emailHint: 'La personne reçoit un lien valable {{days}} jours.',
    language: 'Langue de l’e-mail',
    send: 'Envoyer l’invitation',
    sent: 'Une invitation est en route vers {{email}}.',
    pending: 'Invitations en attente',
    from: 'De {{name}}',
    until: 'Valable jusqu’au {{time}}',
    expired: 'Expirée',
    resend: 'Renvoyer',
    revoke: 'Retirer',
    revoked: 'L’invitation de {{email}} est retirée.',
    more: 'Afficher plus d’invitations',
    noMailServer:
      'Cette installation n’a pas de serveur de messagerie : les invitations sont enregistrées dans son dossier de courrier au lieu d’être envoyées. La personne qui l’exploite peut les transmettre.',
  },
  invitation: {
    title: 'Votre invitation',
    lead: 'Une invitation s’ouvre par le lien de son e-mail.',
    as: {
      user: '{{name}} vous invite à utiliser ce portail.',
      staff: '{{name}} vous invite à rejoindre l’équipe de ce portail.',
      admin: '{{name}} vous invite à administrer ce portail.',
    },
    invalid:
      'Ce lien ne fonctionne pas. Il a peut-être expiré, déjà servi ou été remplacé. Si vous avez déjà accepté, connectez-vous. Sinon, demandez une nouvelle invitation.',
    hasAccount: '{{email}} a déjà un compte ici. Acceptez, puis connectez-vous comme d’habitude.',
    signedIn:
      'Vous êtes connecté en tant que {{email}}. En acceptant, vous passez sur le nouveau compte.',
    accept: 'Accepter l’invitation',
    accepted: 'Vous avez accepté l’invitation.',
  },
  twoStep: {
    title: 'Validation en deux étapes',
    setUp: 'Configurer la validation en deux étapes',
    why: {
      off: 'La connexion demande aussi un code d’une application de votre téléphone : un mot de passe volé ne suffit plus.',
      due: 'Ce portail demande à son équipe un code d’une application mobile à la connexion. Configurez-la pour continuer.',
      on: 'Votre ancien téléphone et vos codes de secours restent valables jusqu’à la configuration du nouveau.',
      byText:
        'La connexion demande aussi un code d’une application de votre téléphone : un code par SMS ne suffit donc plus.',
    },
    proofHint: 'Pour vérifier que c’est bien vous.',
    scanTitle: 'Associez votre application',
    scanLead:
      'Scannez ceci avec une application d’authentification, comme Google Authenticator ou Microsoft Authenticator.',
    qrCode: 'Code QR pour votre application d’authentification',
    cannotScan: 'Impossible de scanner ? Saisissez cette clé dans l’application :',
    copyKey: 'Copier la clé',
    openApp: 'Ouvrir dans une application de ce téléphone',
    turnOn: 'Activer',
    notNow: 'Plus tard',
    isOn: 'La validation en deux étapes est activée.',
    isOff: 'La validation en deux étapes est désactivée.',
    newPhone: 'Changer de téléphone',
    turnOffQuestion: 'Désactiver la validation en deux étapes ?',
    signInLead: 'Encore une étape, pour vérifier que c’est bien vous.',
    lockedOut:
      'Vous avez perdu votre téléphone et vos codes de secours ? Demandez à un administrateur du portail de réinitialiser la validation.',
  },
  code: {
    app: {
      label: 'Code de votre application',
      hint: 'Les six chiffres qu’affiche votre application d’authentification.',
      other: 'Utiliser un code de secours',
    },
    recovery: {
      label: 'Code de secours',
      hint: 'L’un des codes que vous avez conservés. Chacun sert une fois.',
      other: 'Utiliser votre application',
    },
  },
  recovery: {
    title: 'Codes de secours',
    saveTitle: 'Conservez vos codes de secours',
    lead: 'Si vous perdez votre téléphone, chacun permet une connexion. Gardez-les ailleurs que sur le téléphone. Nous ne pourrons plus les afficher.',
    copy: 'Copier les codes',
    download: 'Télécharger',
    saved: 'Je les ai conservés',
    left: 'Codes de secours restants : {{left}}',
    renew: 'Créer de nouveaux codes de secours',
    renewWarning: 'Vos codes actuels cesseront de fonctionner.',
  },
  rule: {
    lead: 'Chacun peut l’activer dans son profil. La connexion demande alors aussi un code d’une application de son téléphone.',
    label: 'L’imposer à l’équipe et aux administrateurs',
    hint: 'Ceux qui ne l’ont pas devront la configurer avant toute autre action, même s’ils sont déjà connectés.',
    required: 'La validation en deux étapes est désormais imposée à l’équipe.',
    notRequired: 'La validation en deux étapes est désormais facultative.',
  },
  signOn: {
    title: 'Authentification unique',
    finishing: 'Connexion en cours…',
    notFinished: 'Nous n’avons pas pu vous connecter.',
    lead: 'Permettez la connexion avec un compte professionnel, chez tout fournisseur OpenID Connect. La personne qui gère ces comptes peut vous donner les informations.',
    stepRegister: '1. Déclarez le portail chez votre fournisseur',
    stepRegisterText:
      'Ajoutez-y une application web, et indiquez ceci comme adresse de redirection (URI de redirection).',
    copyAddress: 'Copier l’adresse',
    stepEnter: '2. Saisissez ce que le fournisseur vous donne',
    issuer: 'Adresse du fournisseur',
    issuerHint: 'Aussi appelée émetteur (issuer). Pour Google : https://accounts.google.com',
    clientId: 'Identifiant client',
    clientSecret: 'Secret client',
    secretKept: 'Laissez vide pour garder le secret enregistré.',
    label: 'Texte du bouton',
    defaultLabel: 'Utiliser votre compte professionnel',
    domains: 'Domaines de messagerie autorisés',
    domainsHint:
      'Par exemple example.org, séparés par des virgules. Si vide, toute personne connue du fournisseur est autorisée.',
    newcomers: 'Quand une personne n’a ni compte ni invitation',
    newcomersHint:
      'Si le fournisseur sert aussi des personnes extérieures, comme Google, indiquez vos domaines ci-dessus.',
    newcomer: {
      none: 'La refuser',
      user: 'Lui créer un compte utilisateur',
      staff: 'L’ajouter à l’équipe',
    },
    saved: 'Enregistré. Le bouton figure sur la page de connexion.',
    turnOff: 'Désactiver l’authentification unique',
    turnOffQuestion: 'Désactiver l’authentification unique ?',
    turnOffWarning:
      'Ses paramètres sont supprimés, et les comptes restent. Les personnes sans mot de passe peuvent en créer un avec « Mot de passe oublié ? ».',
    removed: 'L’authentification unique est désactivée.',
  },
};
