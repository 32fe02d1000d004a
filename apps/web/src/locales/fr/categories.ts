// Machine-translated. See docs/developer/languages.md.
export default {
  lead: 'Les modifications s’appliquent à l’enregistrement. Aucune ne fait perdre une réponse déjà donnée.',
  leadOff:
    'Cette catégorie est désactivée. Vous pouvez la préparer ici, puis l’activer dans la liste.',
  name: 'Nom de la catégorie',
  summaryLine: '{{label}} : {{message}}',
  remove: 'Retirer {{label}}',
  when: { lost: 'Pour les pertes', found: 'Pour les découvertes' },
  subjects: {
    item: 'Des objets, comme des sacs, des téléphones ou des animaux',
    document: 'Des documents. Leurs photos sont floutées en public',
    person: 'Des personnes. Le personnel vérifie chaque personne trouvée',
  },
  add: {
    title: 'Ajouter une catégorie',
    nameHint: 'Par exemple, Bagages',
    subject: 'À quoi sert-elle ?',
    subjectHint: 'Ce choix est définitif.',
    taken: 'Une catégorie porte déjà ce nom',
    submit: 'Ajouter et choisir les questions',
  },
  switch: {
    label: 'Accepter les signalements dans {{name}}',
    off: 'Désactivée',
    question: 'Désactiver {{name}} ?',
    warning:
      'Elle n’acceptera plus de signalements, et les siens quitteront les pages publiques. Le personnel et leurs auteurs les conservent. Vous pouvez la réactiver à tout moment.',
    confirm: 'Désactiver',
    isOn: 'La catégorie {{name}} est activée.',
    isOff: 'La catégorie {{name}} est désactivée.',
    allOff: 'Toutes les catégories sont désactivées : personne ne peut rien signaler.',
  },
  questions: {
    title: 'Questions',
    lead: 'Chaque formulaire demande aussi des photos, la date, le lieu, un commentaire et un contact.',
    add: 'Ajouter une question',
    unnamed: 'Nouvelle question',
  },
  archived: {
    title: 'Questions archivées',
    lead: 'Personne ne les voit, ni leurs réponses. En restaurer une fait revenir ses réponses.',
    restore: 'Restaurer',
    restoreOne: 'Restaurer {{label}}',
  },
  move: {
    up: 'Monter {{label}}',
    down: 'Descendre {{label}}',
    done: '{{label}} est maintenant en position {{position}} sur {{total}}',
  },
  property: {
    label: 'Libellé',
    type: 'Type de réponse',
    min: 'Minimum',
    max: 'Maximum',
    whole: 'Nombres entiers uniquement',
    past: 'Pas dans le futur',
    required: 'Obligatoire',
    staffExempt: 'Le personnel peut l’omettre',
    visibility: 'Qui voit la réponse',
    visibilityHint: 'L’auteur du signalement la voit toujours.',
    searchable: 'La recherche trouve les signalements par cette réponse',
    lookedUp:
      'Quiconque saisit un long numéro en entier trouve son signalement, sans que le numéro lui soit montré.',
    matching: 'Rôle dans le rapprochement',
    archive: 'Archiver cette question',
    discard: 'Retirer cette question',
    key: 'Dans l’API :',
  },
  types: {
    text: 'Texte',
    longText: 'Texte long',
    number: 'Nombre',
    date: 'Date',
    boolean: 'Oui ou non',
    select: 'Un choix dans une liste',
    multiSelect: 'Plusieurs choix dans une liste',
    phone: 'Numéro de téléphone',
    email: 'Adresse e-mail',
    identifier: 'Numéro d’étiquette, de série ou d’identité',
  },
  visibility: {
    public: 'Tout le monde',
    members: 'Les personnes connectées',
    staff: 'Le personnel uniquement',
  },
  matching: {
    attribute: 'Un détail à comparer',
    name: 'Le nom ou le titre',
    identifier: 'Un numéro unique',
    none: 'Aucun rôle particulier',
  },
  matchingHint: {
    attribute:
      'La même réponse rend une correspondance plus probable, et une autre moins probable.',
    name: 'C’est le titre du signalement. Il est comparé même si l’orthographe diffère.',
    identifier: 'Le même numéro sur une perte et une découverte suffit à une forte correspondance.',
    description: 'Ses mots sont comparés avec ceux du commentaire.',
    none: 'Elle n’est pas comparée.',
  },
  options: {
    title: 'Choix',
    hint: 'Appuyez sur Entrée pour le suivant, ou collez une liste. Les signalements gardent un choix renommé ou retiré.',
    one: 'Choix {{number}}',
    add: 'Ajouter un choix',
  },
  translations: {
    title: 'Traductions',
    hint: 'Si un champ reste vide, l’original ou sa traduction intégrée s’affiche.',
    one: '{{label}} ({{language}})',
  },
  safeguards: {
    age: 'L’âge détermine qui est protégé comme enfant : il reste un nombre et ne peut pas être archivé.',
    dateOfBirth:
      'La date de naissance détermine qui est protégé comme enfant. Elle reste une date réservée au personnel et ne peut pas être archivée.',
    documentNumber: 'Le numéro d’un document est toujours réservé au personnel.',
  },
  rules: {
    expiresAfterDays: 'Jours avant l’expiration d’un signalement en cours',
    expiresAfterDaysHint:
      'Son auteur est prévenu une semaine avant et peut le prolonger. Vide : jamais.',
    deletesAfterDays: 'Jours avant la suppression d’un signalement clos',
    deletesAfterDaysHint:
      'À compter de sa dernière modification. Il est effacé 30 jours plus tard. Vide : jamais.',
    title: 'Nom et règles',
    photoRequired: 'Une photo est obligatoire',
    fullPlaceRequired: 'Tous les niveaux du lieu sont obligatoires',
    nameRequired: 'Au moins un nom est obligatoire',
    staffExempt: 'Le personnel peut toujours l’omettre.',
  },
  preview: { title: 'Aperçu', lead: 'Le formulaire du public. Rien n’est envoyé d’ici.' },
  wider: {
    question: 'Montrer ces réponses à plus de monde ?',
    warning: 'Elles ont été données quand moins de personnes pouvaient les voir.',
    confirm: 'Les montrer et enregistrer',
  },
  conflict: {
    question: 'Quelqu’un d’autre a modifié cette catégorie',
    warning:
      'Vos modifications n’ont pas été enregistrées, car elles pourraient annuler les siennes. Chargez sa version, puis refaites les vôtres.',
    reload: 'Charger sa version',
  },
};
