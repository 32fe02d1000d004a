// Machine-translated. See docs/developer/languages.md.
export default {
  console: 'Console de l’opérateur',
  consoleLead:
    'Pour les personnes qui gèrent ce service. Pour utiliser un portail, connectez-vous à son adresse.',
  signIn: 'Se connecter',
  backToSignIn: 'Retour à la connexion',
  signOut: 'Se déconnecter',
  forgot: 'Mot de passe oublié ? Obtenez un lien à usage unique en lançant ceci sur le serveur :',
  lockedOut:
    'Téléphone et codes de secours perdus ? Lancez ceci sur le serveur, avec votre adresse :',
  account: 'Compte',
  deadLink: 'Ce lien ne fonctionne plus',
  setUp: {
    title: 'Configurez votre compte d’opérateur',
    lead: 'Un opérateur crée et gère les portails. Si votre adresse est déjà celle d’un opérateur, ceci définit un nouveau mot de passe.',
    action: 'Enregistrer et ouvrir la console',
    newLink:
      'Un lien fonctionne une fois, pendant 24 heures. Pour en obtenir un autre, lancez ceci sur le serveur :',
  },
  fields: {
    name: 'Nom du portail',
    nameHint: 'Les visiteurs le voient sur chaque page. Il peut être modifié plus tard.',
    slug: 'Sous-domaine',
    slugHint: 'Le début de l’adresse web du portail. Il ne pourra pas être modifié.',
    free: '{{address}} est disponible',
    retired:
      '{{address}} appartenait à un portail supprimé. D’anciennes affiches et d’anciens e-mails peuvent encore y mener.',
    admin: {
      operator: 'Son premier administrateur',
      enterprise: 'À propos de vous',
    },
    adminHint: {
      operator: 'Transmettez-lui vous-même le mot de passe, et demandez-lui de le changer.',
      enterprise: 'Vous serez le premier administrateur du portail.',
    },
    firstName: 'Prénom',
    lastName: 'Nom de famille',
    email: 'E-mail',
    password: 'Mot de passe',
    passwordHint: 'Au moins {{min}} caractères.',
    show: 'Afficher ma saisie',
  },
  create: {
    title: 'Nouveau portail',
    lead: 'Un portail a sa propre adresse, ses comptes et ses signalements. Il est prêt tout de suite.',
    action: 'Créer le portail',
    setQuotas: 'Définir des quotas',
  },
  ready: {
    title: '{{name}} est prêt',
    next: 'Connectez-vous-y avec {{email}} pour ajouter un logo, des catégories, des lieux et du personnel.',
    open: 'Ouvrir le portail',
  },
  start: {
    title: 'Créez votre portail',
    lead: 'Pour une organisation qui gère les disparitions et les objets trouvés. Nous vous envoyons un lien, où vous choisirez votre mot de passe.',
    closed:
      'Ici, seul l’opérateur crée les portails. Adressez-vous aux personnes qui gèrent ce service.',
    action: 'M’envoyer le lien',
    sent: 'Consultez vos e-mails',
    sentTo:
      'Nous avons envoyé un lien à {{email}}. Ouvrez-le dans les 24 heures pour créer votre portail.',
    again: 'Corriger ou renvoyer',
  },
  confirm: {
    title: 'Une dernière étape',
    lead: 'Vérifiez l’adresse de {{name}}, et choisissez le mot de passe de {{email}}.',
    dead: 'Un lien fonctionne une fois, pendant 24 heures. Si vous l’avez utilisé, connectez-vous à l’adresse de votre portail.',
  },
  portals: {
    title: 'Portails',
    lead: 'Le portail de chaque organisation, et ce qu’il utilise.',
    none: 'Il n’y a pas encore de portail',
    noMatch: 'Aucun portail ne correspond à votre recherche',
  },
  portal: {
    deleted: 'Le portail a été supprimé',
    unknown: 'Ce portail n’existe pas',
  },
  status: {
    active: 'Actif',
    suspended: 'Suspendu',
    deleting: 'En cours de suppression',
  },
  usage: {
    title: 'Utilisation',
    lead: 'Des nombres seulement. La console ne peut pas ouvrir les signalements d’un portail.',
    reports: 'Signalements',
    photos: 'Photos',
    photoBytes: 'Stockage photo',
    accounts: 'Comptes',
    staff: 'Personnel',
    failedJobs: 'Tâches en échec',
    of: 'sur {{quota, number}}',
  },
  quotas: {
    title: 'Quotas',
    lead: 'Laissez une case vide pour ne pas limiter. Un quota plus bas ne supprime rien, et le signalement d’une personne disparue ou retrouvée n’est jamais refusé.',
    none: 'Sans limite',
    save: 'Enregistrer les quotas',
    saved: 'Les quotas sont enregistrés.',
  },
  standing: {
    title: 'Suspendre ou supprimer',
    active:
      'La suspension ferme le portail et conserve toutes ses données. Seul un portail suspendu peut être supprimé.',
    suspended:
      'Personne ne peut utiliser ce portail, et ses e-mails sont en attente. Toutes ses données sont conservées.',
    deleting: 'Vous pouvez quitter cette page. La suppression continue toute seule.',
    suspend: 'Suspendre',
    suspendQuestion: 'Suspendre {{name}} ?',
    suspendWarning:
      'Les visiteurs et le personnel perdent aussitôt l’accès, y compris les familles qui cherchent quelqu’un. Vous pouvez le réactiver à tout moment.',
    isSuspended: 'Le portail est suspendu.',
    resume: 'Réactiver',
    isResumed: 'Le portail est de nouveau ouvert.',
    delete: 'Supprimer',
    deleteQuestion: 'Supprimer {{name}} ?',
    deleteWarning:
      'Ses signalements, ses photos, ses comptes et son journal d’audit sont effacés. C’est irréversible.',
    typeSlug: 'Saisissez « {{slug}} » pour confirmer',
    deleteForGood: 'Supprimer définitivement',
    working: 'Effacement de ses données et de ses fichiers…',
    stalled:
      'La suppression s’est interrompue. Le journal du serveur en donne la cause. Une fois celle-ci corrigée, supprimez de nouveau pour terminer.',
  },
  signUp: {
    title: 'Inscription',
    allow: 'Laisser les organisations créer leur portail',
    allowLead:
      'Toute personne qui confirme une adresse e-mail obtient aussitôt un portail, sans votre accord.',
    on: 'Activé. Le formulaire est à l’adresse {{address}}',
    off: 'Désactivé. Seuls les opérateurs créent des portails.',
    quotas: 'Quotas de ces portails',
    quotasLead:
      'Chacun commence avec ceux-ci, et vous pourrez modifier les siens plus tard. Laissez une case vide pour ne pas limiter.',
  },
  log: {
    title: 'Journal',
    lead: 'Ce qui a été fait aux portails, aux opérateurs et à l’inscription. Personne ne peut le modifier ici.',
    none: 'Rien ne s’est encore passé',
    actions: {
      tenant: {
        created: 'Portail « {{subject}} » créé',
        'signed-up': 'Portail « {{subject}} » créé par inscription',
        suspended: 'Portail « {{subject}} » suspendu',
        resumed: 'Portail « {{subject}} » réactivé',
        'quotas-changed': 'Quotas de « {{subject}} » modifiés',
        'deletion-started': 'Suppression de « {{subject}} » lancée',
        deleted: 'Portail « {{subject}} » supprimé',
      },
      'sign-up': {
        opened: 'Inscription activée',
        closed: 'Inscription désactivée',
        'quotas-changed': 'Quotas de l’inscription modifiés',
      },
      operator: {
        added: 'Opérateur {{subject}} ajouté',
        'two-step-enabled': 'Validation en deux étapes configurée pour l’opérateur {{subject}}',
        'two-step-disabled': 'Validation en deux étapes désactivée pour l’opérateur {{subject}}',
        'recovery-code-used': 'Code de secours utilisé par l’opérateur {{subject}}',
        'password-set': 'Nouveau mot de passe pour l’opérateur {{subject}}',
        removed: 'Opérateur {{subject}} retiré',
      },
    },
  },
};
