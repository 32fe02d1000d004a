// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Ce qui va se passer',
  named: '« {{title}} » ({{reference}})',
  unnamed: 'Le signalement {{reference}}',
  refused: 'Ce n’est pas possible',
  leftOut: 'Ceux-ci restent inchangés',
  unfitting: 'Cette issue n’est pas possible pour : {{titles}}',
  failed: 'Nous n’avons pas pu en vérifier les conséquences',
  reports: {
    pending: '{{report}} attend la vérification du personnel.',
    open: {
      public: '{{report}} est rouvert, et tout le monde peut le voir.',
      members: '{{report}} est rouvert, et les personnes connectées peuvent le voir.',
      staff: '{{report}} est rouvert, pour son auteur et le personnel seulement.',
    },
    missing: {
      public:
        '{{report}} redevient un avis de disparition public. Tout le monde peut voir le nom et les photos.',
      members: '{{report}} redevient un avis de disparition, visible des personnes connectées.',
      staff:
        '{{report}} redevient un avis de disparition, pour son auteur et le personnel seulement.',
    },
    closes: '{{report}} est clos : {{ending}}. Seuls son auteur et le personnel le verront.',
    closesListed:
      '{{report}} est clos : {{ending}}. Il reste affiché comme résolu pendant 14 jours au plus.',
    hidden: '{{report}} est masqué. Seuls son auteur et le personnel le verront.',
    expired: '{{report}} expire.',
    merged: '{{report}} est mis de côté comme doublon.',
    deleted: '{{report}} est supprimé.',
    erased: '{{report}} est effacé définitivement.',
  },
  claims: {
    ends: '{{name}} a une demande en cours, qui prend fin.',
    code: '{{name}} a un code de retrait, qui cesse de fonctionner.',
    codeAndTold: '{{name}} a un code de retrait, et recevra un avis. Le code cesse de fonctionner.',
  },
  matches: {
    walkIn:
      '{{claimant}} est considéré comme le propriétaire dans {{lost}}, saisi par un agent, et la remise le clôturera. Ne continuez que si vous l’avez vérifié.',
    confirmed: 'La correspondance entre {{lost}} et {{found}} est confirmée.',
    ended: 'La correspondance confirmée entre {{lost}} et {{found}} prend fin.',
    unseen: {
      confirmed: 'La correspondance avec un autre signalement est confirmée.',
      ended: 'La correspondance confirmée avec un autre signalement prend fin.',
    },
  },
  roles: {
    owner: 'La personne qui a signalé la perte',
    finder: 'La personne qui a signalé la découverte',
    claimant: 'Le demandeur',
  },
  namedRoles: {
    owner: '{{name}}, qui a signalé la perte,',
    finder: '{{name}}, qui a signalé la découverte,',
    claimant: '{{name}}, qui a fait la demande,',
  },
  told: {
    call: '{{who}} est injoignable : un appel s’ajoute à la liste du bureau.',
    not: '{{who}} ne recevra aucun avis : aucun message ne peut lui parvenir.',
    somehow: '{{who}} recevra un avis.',
    nobody: 'Personne n’est prévenu.',
    by: '{{who}} recevra un avis {{ways}}.',
    byAndCall: '{{who}} recevra un avis {{ways}}, et un appel s’ajoute à la liste du bureau.',
    textAndCall:
      '{{who}} recevra un SMS qui l’invite seulement à nous contacter : un appel s’ajoute à la liste du bureau.',
  },
  changed: {
    title: 'Ce signalement a changé',
    lookAgain: 'Rien n’a été fait. Regardez ce qui a changé avant de décider.',
    deleted: '{{report}} a été supprimé.',
    caseOnly:
      'Son contenu est le même. Autre chose a changé, par exemple une décision sur une demande ou une correspondance.',
    was: 'Avant : {{value}}',
    empty: '(vide)',
    status: 'Statut',
    reason: 'Motif du masquage',
    photos: 'Photos',
    office: 'Bureau',
    inTransit: 'Envoyé dans un transfert',
    inside: 'À l’intérieur d’un autre objet',
    keptAt: 'Conservé à',
    newPhotos: '{{total}} (nouvelles : {{added}})',
    showEmail: 'E-mail affiché sur le signalement',
    photoAges: 'Âge sur les photos',
  },
  handoverFirst: {
    staff:
      'Un enfant, ou une personne qui peut en être un, n’est rendu aux siens que par la remise, avec la vérification du tuteur.',
    others:
      'Un enfant, ou une personne qui peut en être un, n’est rendu aux siens que par notre équipe, qui vérifie le tuteur. Contactez-la.',
    start: 'Remettre',
  },
  publish: {
    forStaff: 'Accepter pour le personnel',
    done: 'Publié : {{title}} ({{audience}})',
    doneForStaff: 'Accepté, pour le personnel seulement : {{title}}',
    shown: 'Publié : {{title}}',
    childQuestion: 'Montrer un enfant en dehors du personnel ?',
    childMeans: 'Le nom et les photos de {{title}} seront visibles par : {{audience}}.',
    childAdvice:
      'Réservez ce signalement au personnel, sauf bonne raison. Un inconnu pourrait s’en servir pour se faire passer pour un proche. Il est comparé aux personnes disparues dans tous les cas.',
    personQuestion: 'Publier {{title}} ?',
    personMeans:
      'D’autres verront le nom, les photos, le commentaire et la région. Demandez d’abord à la personne, si possible.',
  },
  hide: {
    question: 'Masquer ce signalement ?',
    reason: 'Pourquoi le masquer ?',
    reasonHint: 'Son auteur lira ce motif.',
    dropsOutcome: 'Il ne comptera plus comme résolu.',
    done: 'Masqué : {{title}}',
  },
  reopen: {
    question: 'Rouvrir ce signalement ?',
    renew: 'Prolonger',
    done: 'Rouvert : {{title}}',
  },
  ways: {
    app: 'sur le site',
    mail: 'par e-mail',
    text: 'par SMS',
    and: '{{others}} et {{last}}',
  },
  death: {
    title: 'Enregistrer un décès',
    record: 'Enregistrer le décès',
    untold: 'Décès enregistré, famille à prévenir',
    already:
      'Le dossier se clôt de lui-même une fois ses appels passés, au bureau de vérification.',
    staysOpen:
      'Le dossier reste ouvert, et la famille ne voit aucun changement, jusqu’à ce que le personnel consigne qu’elle a été prévenue.',
    call: '{{who}} ne reçoit rien, et doit l’apprendre du personnel : un appel s’ajoute à la liste du bureau.',
  },
  transfer: {
    title: 'Enregistrer un transfert',
    record: 'Enregistrer le transfert',
    where: 'Vers où ?',
    whereHint:
      'L’hôpital, le foyer ou le poste qui accueille désormais la personne. Seul le personnel le voit.',
  },
};
