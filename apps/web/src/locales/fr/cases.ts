// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Dossiers',
  file: 'Responsable et prochaine action',
  save: 'Enregistrer',
  me: '{{name}} (vous)',
  views: {
    title: 'Quels dossiers',
    mine: 'Mes dossiers',
    overdue: 'En retard',
    urgent: 'Urgents',
    unowned: 'Sans responsable',
  },
  empty: {
    mine: {
      title: 'Vous n’avez aucun dossier ouvert',
      hint: 'Un dossier que vous prenez, ou qu’un collègue vous confie, reste ici jusqu’à sa clôture.',
    },
    overdue: {
      title: 'Rien n’est en retard',
      hint: 'Un dossier apparaît ici quand la date de sa prochaine action est passée.',
    },
    urgent: {
      title: 'Aucun dossier n’est urgent',
      hint: 'Les dossiers urgents restent ici, pris ou non, jusqu’à leur clôture ou la fin de l’urgence.',
    },
    unowned: {
      title: 'Aucun dossier de personne n’est sans responsable',
      hint: 'Les signalements ouverts de personnes disparues ou trouvées attendent ici un responsable.',
    },
  },
  changed: {
    title: 'Ce dossier a changé entre-temps',
    now: 'Il indique maintenant : {{current}}',
    again: 'Si vous tenez à votre modification, envoyez-la de nouveau.',
  },
  untaken: {
    title: 'Personne n’a pris ce dossier urgent',
    assigned: 'Il a été confié à {{name}}, qui ne l’a pas encore pris.',
    text: 'Le personnel est alerté à répétition jusqu’à ce que quelqu’un le prenne. Cette personne en devient responsable.',
  },
  owner: {
    title: 'Responsable',
    nobody: 'Personne',
    has: 'Attribué',
    take: 'Prendre ce dossier',
    taken: 'Pris : {{title}} est maintenant dans « Mes dossiers ».',
    notTaken: '{{name}} (pas encore pris)',
    assign: 'Confier',
    question: 'Qui est responsable de ce dossier ?',
    saved: 'Le responsable a été enregistré.',
    urgentHint:
      'Ce dossier est urgent. Si vous le confiez à un collègue ou à personne, le personnel est alerté jusqu’à ce que quelqu’un le prenne.',
  },
  next: {
    title: 'Prochaine action',
    none: 'Aucune',
    by: 'Pour le {{date}}',
    set: 'Fixer une action',
    change: 'Modifier',
    done: 'Fait',
    wasDone: 'L’action est marquée comme faite.',
    saved: 'La prochaine action a été enregistrée.',
    what: 'Que faut-il faire ?',
    when: 'Pour quand ?',
    whenHint: 'Après ce jour, le dossier est en retard.',
  },
  urgent: {
    title: 'Urgence',
    yes: 'En tête de chaque file',
    no: 'Pas urgent',
    mark: {
      label: 'Marquer comme urgent',
      question: 'Marquer ce dossier comme urgent ?',
      means:
        'Il passe en tête de chaque file, et son auteur voit qu’il est urgent. Le personnel d’astreinte est alerté aussitôt, puis jusqu’à ce que quelqu’un le prenne.',
      done: 'Le dossier est maintenant urgent.',
      meansMine:
        'Il passe en tête de chaque file, et son auteur voit qu’il est urgent. Comme c’est votre dossier, personne n’est alerté.',
    },
    unmark: {
      label: 'N’est plus urgent',
      question: 'Ce dossier n’est plus urgent ?',
      means:
        'Il reprend sa place habituelle dans les files, et le personnel n’en est plus alerté. Son auteur ne le voit plus comme urgent.',
      done: 'Le dossier n’est plus urgent.',
    },
  },
  alert: {
    title: 'Alerte publique',
    none: 'Aucune en cours',
    needsPublic: 'Une alerte exige un signalement publié et visible de tous.',
    since: 'Lancée le {{time}} : {{place}}',
    raise: 'Lancer une alerte',
    question: 'Lancer une alerte publique ?',
    action: 'Lancer l’alerte',
    raised: 'L’alerte a été lancée.',
    means:
      'Un bandeau montre cette personne à chaque visiteur du portail, jusqu’à la clôture du dossier ou la fin de l’alerte. Les abonnés aux alertes reçoivent un message, qui ne peut pas être rappelé.',
    where: 'Envoyer le message aux abonnés de',
    everywhere: 'Tous les lieux',
    reach_one: '{{count}} personne a demandé ces alertes.',
    reach_other: '{{count}} personnes ont demandé ces alertes.',
    reach_many: '{{count}} personnes ont demandé ces alertes.',
    noReach: 'Personne n’a demandé ces alertes : il n’y aura que le bandeau.',
    consent: 'L’accord pour la recherche a été donné par {{who}}.',
    noConsent: 'Aucun accord n’est enregistré',
    noConsentHint: 'Demandez d’abord à la famille, si possible.',
    recordConsent: 'Noter qui a donné son accord',
    end: {
      label: 'Mettre fin à l’alerte',
      question: 'Mettre fin à cette alerte ?',
      means:
        'Le bandeau disparaît, et les personnes alertées apprennent la fin de l’alerte. Le dossier reste ouvert, et le signalement public.',
      done: 'L’alerte est terminée.',
    },
  },
  restrict: {
    title: 'Agents qui le voient',
    everyone: 'Tout le personnel',
    label: 'Restreindre',
    change: 'Modifier les noms',
    question: 'Réserver ce dossier à des agents désignés ?',
    action: 'Restreindre le dossier',
    done: 'Le dossier est réservé aux agents désignés.',
    who: 'Qui peut le voir',
    whoHint: 'Vous en faites toujours partie.',
    means: {
      only: 'Seuls les agents désignés peuvent le voir, ainsi que son auteur s’il n’est pas du personnel. Ni les autres administrateurs, ni les clés d’API, ni les exports n’y ont accès, et il n’est pas comparé chez les partenaires.',
      whole: 'Cela vaut aussi pour sa correspondance confirmée et ses doublons fusionnés.',
      unlisted:
        'Le signalement quitte les listes publiques, et n’y revient pas si vous levez la restriction.',
      alert: 'Son alerte publique prend fin.',
      owner: '{{name}} n’est pas dans la liste, et cesse d’en être responsable.',
    },
    lift: {
      label: 'Lever la restriction',
      question: 'Lever la restriction ?',
      means:
        'Tout le personnel revoit le dossier et ses notes, et il peut être exporté et comparé chez les partenaires. Le signalement reste hors des listes publiques tant que vous n’en décidez pas autrement.',
      done: 'La restriction a été levée.',
    },
  },
  partners: {
    title: 'Partenaires',
    matched: 'Comparé à leurs signalements',
    keptOut: 'Exclu de leurs correspondances',
    keepOut: {
      label: 'Exclure',
      question: 'Exclure ce signalement des correspondances des partenaires ?',
      means:
        'Aucun signalement ni aucune recherche par photo d’un partenaire ne lui est comparé. Ses correspondances chez les partenaires sont supprimées des deux côtés, avec tout ce que les transmissions ont copié.',
      done: 'Le signalement est exclu des correspondances des partenaires.',
    },
    letIn: {
      label: 'Comparer chez les partenaires',
      question: 'Comparer de nouveau ce signalement chez les partenaires ?',
      means:
        'Sauf si le dossier est restreint, il est comparé aux signalements des partenaires. Ils voient seulement qu’il y a une correspondance possible, et pourquoi, jusqu’à ce que vous envoyiez une transmission.',
      done: 'Le signalement n’est plus exclu.',
    },
  },
  death: {
    title: 'Un décès est enregistré, et la famille reste à prévenir',
    text: 'Rien n’a été envoyé, et la famille voit le dossier comme avant. Il se clôt quand le personnel consigne qu’elle a été prévenue, en personne ou par téléphone.',
    toCall: 'Aller à l’appel',
    takeBack: {
      label: 'Retirer l’enregistrement',
      question: 'Ce décès a-t-il été enregistré par erreur ?',
      means:
        'Les appels quittent le bureau, et le dossier suit son cours. S’il reposait sur une correspondance avec une personne décédée, celle-ci est rejetée. Toute personne déjà prévenue sera rappelée pour rectifier.',
      done: 'L’enregistrement du décès a été retiré.',
    },
  },
  contact: {
    last: 'Dernier contact avec la famille',
    never: 'Aucun consigné',
    how: 'Comment',
    ways: {
      phoned: 'Par téléphone',
      met: 'En personne',
      written: 'Par écrit',
    },
    what: 'Avec qui, et ce qui a été dit',
    hint: 'Seul le personnel le lit. Rien n’est envoyé.',
    log: 'Consigner le contact',
    done: 'Le contact a été consigné.',
  },
  onCall: {
    title: 'Astreinte',
    text: 'Le personnel d’astreinte est alerté de chaque dossier urgent, à toute heure, jusqu’à ce que quelqu’un le prenne.',
    switch: 'D’astreinte : {{name}}',
    off: 'Pas d’astreinte',
    profile: 'Vérifier vos coordonnées et vos alertes',
    reach: {
      both: 'D’astreinte, par SMS et par e-mail.',
      mail: 'D’astreinte par e-mail seulement : aucun SMS n’arriverait.',
      text: 'D’astreinte par SMS seulement : aucun e-mail n’arriverait.',
      neither: 'D’astreinte, mais ni SMS ni e-mail n’arriverait.',
    },
    nobody: {
      title: 'Personne n’est d’astreinte',
      text: 'Un dossier urgent alerte alors tout le personnel qui peut le voir.',
    },
    unreached: {
      title: 'Aucune personne d’astreinte ne serait jointe',
      text: 'Elles n’apprendraient une urgence qu’en consultant le portail.',
    },
  },
};
