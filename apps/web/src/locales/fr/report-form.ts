// Machine-translated. See docs/developer/languages.md.
export default {
  presets: {
    reportform: {
      title: 'Signaler une personne disparue',
      sending: 'Envoi…',
      sent: 'Votre signalement a bien été envoyé.',
      failed: 'L’envoi du formulaire a échoué. Veuillez réessayer plus tard.',
    },
    lostform: {
      title: 'Signaler un document perdu',
      sending: 'Envoi…',
      sent: 'Le document a bien été signalé.',
      failed: 'Le document perdu n’a pas pu être signalé : {{status}}',
    },
    foundperson: {
      title: 'Signaler une personne trouvée',
      sending: 'Envoi…',
      sent: 'Votre signalement a bien été envoyé.',
      failed: 'L’envoi du formulaire a échoué. Veuillez réessayer.',
    },
    founddoc: {
      title: 'Signaler un document trouvé',
      sending: 'Envoi…',
      sent: 'Le document a bien été signalé',
      failed: 'Le document n’a pas pu être signalé',
    },
    other: {
      title: 'Signaler un objet',
      sending: 'Envoi…',
      sent: 'Votre signalement a bien été envoyé.',
      failed: 'L’envoi du formulaire a échoué. Veuillez réessayer.',
    },
  },
  form: {
    lead: 'Indiquez ce que vous savez. Vous pourrez compléter ou modifier plus tard.',
    reviewedFirst:
      'Notre équipe vérifie ce signalement, et chaque modification, avant que d’autres puissent le voir.',
    restored: 'Nous avons gardé ce que vous aviez saisi.',
    discard: 'Recommencer',
    about: {
      person: 'La personne',
      document: 'Le document',
      item: 'L’objet',
    },
    photos: {
      person: 'Photo de la personne',
      document: 'Photo du document',
      item: 'Photos',
    },
    preparing: 'Préparation de la photo…',
    office: 'Bureau',
    keptAt: 'Lieu de conservation',
    keptAtHint: 'Une étagère ou une salle. Seul le personnel le voit.',
    email: 'E-mail',
    photoHint: {
      person: {
        lost: 'L’idéal est une photo récente et nette du visage. Tout le monde peut voir ces photos.',
        found:
          'L’idéal est une photo nette du visage. Demandez d’abord l’accord de la personne, si possible.',
      },
      document: {
        lost: 'Une copie, si vous en avez une. Le public ne voit qu’une image floutée.',
        found: 'Le public ne voit qu’une image floutée. Vous et notre équipe voyez l’original.',
      },
      item: {
        lost: 'Une photo de l’objet, ou d’un objet semblable. Tout le monde peut voir ces photos.',
        found:
          'Tout le monde peut voir ces photos, sauf si vous cochez « Personnel seul ». Cochez-le pour une photo de ce que seul le propriétaire connaît.',
      },
    },
    noPreview: 'Pas d’aperçu, mais elle sera envoyée',
    removePhoto: 'Retirer la photo {{number}}',
    ageHint: 'Par exemple 34, 6 mois, environ 40 ou 30-35.',
    birthHint: 'L’année seule suffit.',
    birthParts: { day: 'Jour', month: 'Mois', year: 'Année' },
    understood: 'Compris comme :',
    choose: 'Choisir…',
    whenAndWhere: 'Quand et où',
    placePartial: 'Remplissez ce que vous savez.',
    placeComplete: 'Remplissez tous les champs.',
    placePrivate: 'À partir du niveau « {{level}} », le lieu n’est pas montré au public.',
    commentHint:
      'Toute personne qui voit le signalement peut lire ceci : n’y mettez rien de privé.',
    contact: 'Comment vous joindre',
    contactHint:
      'Seuls vous et notre équipe voyez ces coordonnées, sauf si vous choisissez d’afficher votre e-mail.',
    contactHintNoEmail: 'Seuls vous et notre équipe voyez ces coordonnées.',
    contactHintStaff:
      'La personne pour qui vous faites ce signalement, s’il y en a une. Ces coordonnées ne sont pas montrées au public.',
    showEmail: 'Afficher mon e-mail sur le signalement',
    showTheirEmail: 'Afficher cet e-mail sur le signalement',
    summaryLine: '{{label}} : {{message}}',
    submit: 'Envoyer le signalement',
    uploading: 'Envoi des photos…',
    saving: 'Enregistrement du signalement…',
    alreadySent: 'Une première version de ce signalement nous est bien parvenue',
    alreadySentHint:
      'Vos dernières modifications n’y sont pas. Ouvrez-le depuis vos signalements pour le modifier, ou envoyez celui-ci séparément.',
    myReports: 'Mes signalements',
    sendAsNew: 'Envoyer séparément',
    forStaffFirst:
      'Seul le personnel verra ce signalement, jusqu’à ce que vous le publiiez depuis sa page. Il est comparé aux personnes disparues dans tous les cas.',
  },
  photoAge: { label: 'Prise à l’âge de', none: 'Facultatif', baby: 'Moins d’un an' },
  case: {
    time: 'Vers quelle heure',
    consent: {
      title: 'Qui a donné son accord à cette recherche',
      hint: 'Un parent, un tuteur ou un proche. Ce peut être vous. Le public ne le voit pas.',
      name: 'Nom de qui a donné son accord',
      relationship: 'Lien avec la personne',
    },
    care: 'Son état et le lieu où elle se trouve',
    conditionHint: 'Seul le personnel le voit.',
    deceasedHint:
      'Le signalement est alors réservé au personnel. La famille est prévenue par le personnel, jamais par un message.',
    facilityHint: 'L’hôpital, le refuge ou le poste qui l’accueille.',
  },
  guest: {
    lead: 'Indiquez ce que vous savez. Pas besoin de compte.',
    reviewedFirst: 'Notre équipe vérifie ce signalement avant que d’autres puissent le voir.',
    contactHint: 'Donnez un numéro de téléphone ou une adresse e-mail. L’un des deux suffit.',
    alreadySentHint:
      'Vos dernières modifications n’y figurent pas. Vous pouvez en rester là, ou envoyer ceci comme un autre signalement et recevoir son lien privé.',
  },
  private: {
    title: 'Détails privés : seuls vous et le personnel les voyez',
    titleForStaff: 'Détails privés : seul le personnel les voit',
    hint: {
      found: 'Ils sont demandés à qui le réclame. Ne les mettez donc pas dans la description.',
      lost: 'Ils aident le personnel à reconnaître votre bien.',
    },
    photo: 'Personnel seul',
  },
  card: {
    photo: 'Photo du document',
    photoHint:
      'Le côté qui porte le nom. Le public ne voit jamais cette photo, seulement un flou illisible.',
    nameHint: 'Seulement si vous ne pouvez pas prendre de photo.',
    place: 'Où il se trouve, à peu près',
    placeHint: 'Un district ou un quartier suffit. Le public le voit.',
    phone: 'Votre numéro de téléphone',
    email: 'Votre adresse e-mail',
    contactHint:
      'Pour que notre équipe puisse vous joindre. Le public ne voit pas cette information.',
    use: {
      phone: 'Donner plutôt un numéro de téléphone',
      email: 'Donner plutôt une adresse e-mail',
    },
  },
  duplicates: {
    title: 'Est-ce déjà signalé ?',
    text: 'Ces signalements ressemblent au vôtre. Chacun s’ouvre dans un nouvel onglet, et votre saisie reste ici. Si aucun n’est le même, envoyez le vôtre.',
  },
  emergency: {
    title: 'Quelqu’un est en danger ? Appelez d’abord',
    text: 'N’attendez pas. Ce signalement n’alerte pas les secours.',
  },
  failure: {
    title: 'Erreur',
    kept: 'Ce que vous avez saisi est toujours dans le formulaire.',
  },
  suggestions: {
    title: 'D’après la photo',
    reading: 'Lecture de la photo…',
    line: '{{label}} : {{value}}',
    check: 'Décochez ce qui est faux.',
    checkDocument: 'Comparez chaque valeur au document, et décochez ce qui est faux.',
    accept: 'Utiliser ces valeurs',
    used: 'Les champs ci-dessous sont remplis. Vous pouvez encore les modifier.',
    notSent:
      'Rien n’est encore enregistré : la catégorie est maintenant {{category}}. Vérifiez ses questions, puis renvoyez le formulaire.',
    unreadable:
      'Rien n’a pu être lu avec certitude sur cette photo. Saisissez les détails ci-dessous, ou reprenez-la de plus près et bien éclairée.',
    failed:
      'La photo n’a pas pu être lue pour le moment. Vous pouvez saisir les détails ci-dessous.',
    again: 'Relire la photo',
  },
  quick: { submitInside: 'Enregistrer le document', submit: 'Enregistrer' },
  receipt: {
    title: 'C’est fait',
    reference: 'Votre référence',
    keep: 'Gardez-la, et donnez-la à chaque appel ou visite au sujet de ce signalement.',
    view: 'Voir le signalement',
  },
  edit: {
    reopens: 'L’enregistrement rouvre ce signalement et le remet dans les listes.',
    title: 'Modifier le signalement',
    submit: 'Mettre à jour',
    sending: 'Mise à jour…',
    failed: 'Le signalement n’a pas pu être mis à jour.',
    saved: 'Le signalement a été mis à jour.',
    outcome: 'Issue',
    found: 'Retrouvé',
    returned: 'Rendu au propriétaire',
    resolveQuestion: 'Enregistrer et clore ce signalement ?',
    changed:
      'Il a été modifié comme indiqué ici, et votre modification n’est pas encore enregistrée. Le formulaire garde votre saisie, et reprend ces changements dans les champs que vous n’avez pas touchés. Vérifiez, puis enregistrez de nouveau.',
  },
};
