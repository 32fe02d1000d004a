// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Bureau de vérification',
  list: 'En attente',
  position: '{{number}} sur {{total}}',
  previous: 'Précédent',
  next: 'Suivant',
  open: 'Ouvrir le signalement',
  stale: 'Cette liste n’est peut-être pas à jour',
  queues: {
    title: 'Files d’attente',
    reports: 'Signalements',
    matches: 'Correspondances',
    claims: 'Demandes',
    tips: 'Informations',
    flags: 'Problèmes',
    calls: 'À appeler',
    handovers: 'À remettre',
    urgent: 'Urgences',
    sightings: 'Observations',
    partners: 'Partenaires',
  },
  keys: {
    move: 'parcourir',
    queue: 'changer de file',
    write: 'écrire',
    leave: 'revenir aux touches',
    spoken:
      'J et K parcourent la liste, et {{first}} à {{last}} changent de file. Chaque bouton a sa touche. Échap quitte une zone de texte.',
    space: 'Espace',
    scroll: 'faire défiler',
  },
  views: {
    title: 'Quelles correspondances',
    suggested: 'Suggérées',
    rejected: 'Rejetées',
  },
  empty: {
    reports: {
      title: 'Aucun signalement à vérifier',
      hint: 'Les signalements de personnes trouvées, et ceux que désignent les règles du portail, attendent ici que le personnel les publie.',
    },
    matches: {
      title: 'Aucune correspondance à examiner',
      hint: 'Les signalements de perte et de découverte qui se ressemblent arrivent ici. Les correspondances faibles sont sur la page de chaque signalement.',
    },
    rejected: {
      title: 'Aucune correspondance rejetée',
      hint: 'Tant que les deux signalements sont ouverts, une correspondance rejetée peut être rétablie ici.',
    },
    claims: {
      title: 'Aucune demande en attente',
      hint: 'Quand quelqu’un dit qu’un objet trouvé lui appartient, sa preuve arrive ici.',
    },
    tips: {
      title: 'Aucune information en attente',
      hint: 'Les informations arrivent ici si elles sont retenues, ou si le personnel doit y répondre.',
    },
    flags: {
      title: 'Aucun problème signalé',
      hint: 'Chacun peut signaler un problème sur un signalement public. Seul le personnel en est informé.',
    },
    calls: {
      title: 'Personne n’attend d’appel',
      hint: 'Quand une nouvelle importante ne peut pas être envoyée à quelqu’un, ou que rien n’indique qu’elle est arrivée, cette personne apparaît ici.',
    },
    handovers: {
      title: 'Aucune remise en attente',
      hint: 'Un signalement de découverte avec une demande acceptée ou une correspondance confirmée reste ici jusqu’à sa clôture.',
    },
    urgent: {
      title: 'Aucun dossier urgent n’attend',
      hint: 'Un enfant qui vient de disparaître, ou un dossier que le personnel marque comme urgent, reste ici jusqu’à ce que quelqu’un le prenne.',
    },
    sightings: {
      title: 'Aucune observation à vérifier',
      hint: 'Quand quelqu’un dit où et quand il a vu une personne disparue, cela apparaît ici.',
    },
    partners: {
      title: 'Aucune correspondance chez un partenaire',
      hint: 'Quand l’un de vos signalements ressemble à un signalement d’un portail partenaire, il apparaît ici.',
    },
  },
  reports: {
    child: 'Il s’agit d’un enfant',
    maybeChild: 'L’âge n’est pas exact : il peut s’agir d’un enfant',
    unknown: 'L’âge n’est pas indiqué : il peut s’agir d’un enfant',
  },
  talk: {
    release: {
      question: 'Transmettre ce message ?',
      means:
        'L’autre partie pourra lire tout le texte, avec les liens, numéros ou adresses qu’il contient.',
      done: 'Transmis : un message au sujet de {{title}}',
    },
    discard: {
      question: 'Écarter ce message ?',
      means: 'L’autre partie ne le verra jamais. C’est définitif.',
      done: 'Écarté : un message au sujet de {{title}}',
    },
    close: {
      question: 'Terminer cette conversation ?',
      means: 'Plus personne ne pourra y écrire. Elle reste sur la page du signalement.',
      done: 'Terminée : une conversation au sujet de {{title}}',
    },
    reply: { done: 'Envoyée : votre réponse au sujet de {{title}}' },
  },
  flags: {
    dismiss: 'Classer sans suite',
    dismissed: 'Classé : un problème sur {{title}}',
    hide: 'Masquer le signalement',
    reasons: {
      wrong: 'Faux ou périmé',
      scam: 'Une arnaque',
      privacy: 'Montre des données privées',
      offensive: 'Choquant',
      duplicate: 'Un doublon',
      other: 'Un autre problème',
    },
    hideQuestion: 'Masquer ce signalement ?',
    unlists: 'Il garde son issue, et quitte les listes publiques dès maintenant.',
  },
  openClaim: 'Ouvrir la demande',
  gone: 'Cet élément a changé ou a quitté la file. Un collègue s’en est peut-être occupé.',
  catchUp: 'Actualiser le bureau',
  calls: {
    dial: 'Appeler le {{phone}}',
    noName: 'Nom non précisé',
    noNumber: 'Il n’y a pas de numéro de téléphone',
    noNumberHint:
      'Cherchez un autre moyen de joindre cette personne, par exemple dans les notes du signalement. S’il n’y en a pas, abandonnez en disant pourquoi.',
    news: 'Ce qu’il faut lui dire',
    since: 'En attente depuis le {{time}}',
    report: 'Signalement',
    reportGone: 'Le signalement a été supprimé.',
    email: 'E-mail, que la nouvelle n’a pas atteint',
    attempts: 'Tentatives',
    note: 'Note sur cette tentative',
    gone: 'Cet appel n’est plus nécessaire : un collègue vient de le terminer, ou une nouvelle plus récente le remplace. Rien de plus n’a été enregistré.',
    results: {
      reached: 'Personne jointe et informée',
      'no-answer': 'Pas de réponse',
      'wrong-number': 'Mauvais numéro',
      'given-up': 'Abandonner',
    },
    done: {
      reached: 'Nouvelle transmise : {{name}}',
      'no-answer': 'Pas de réponse : {{name}} reste sur la liste',
      'wrong-number': 'Mauvais numéro : {{name}} reste sur la liste',
      'given-up': 'Abandonné : {{name}} n’a pas reçu la nouvelle',
    },
    giveUp: {
      question: 'Abandonner cet appel ?',
      means: '{{name}} quitte la liste sans avoir reçu la nouvelle.',
      reason: 'Pourquoi ?',
    },
    check: {
      why: 'Motif de l’appel',
      title: 'Posez des questions, sans rien révéler',
      how: 'Les opérateurs réattribuent les numéros inutilisés : ce signalement est donc retenu pour la personne qui a ce numéro aujourd’hui. Demandez-lui qui elle a signalé, et un détail que seul l’auteur connaît.',
      same: 'C’est la même personne : rendre le signalement',
      sameQuestion: 'Rendre le signalement ?',
      sameMeans:
        'Quiconque se connecte avec le {{phone}} pourra lire et modifier le signalement, et lire ses messages.',
      sameDone: 'Rendu : {{name}} a de nouveau le signalement',
      other: 'C’est quelqu’un d’autre',
      otherQuestion: 'Ne pas lui rendre le signalement ?',
      otherMeans:
        'L’appel est clos, et le signalement reste au personnel. Retirez ensuite ce numéro des coordonnées du signalement, pour que personne n’appelle un inconnu à son sujet.',
      otherNote: 'Ce numéro appartient désormais à quelqu’un d’autre.',
      otherDone: 'Terminé : le signalement reste au personnel',
    },
    death: {
      title: 'Prenez votre temps, et allez-y en personne si possible',
      how: 'Assurez-vous d’abord de l’identité de la personne, et qu’elle n’est ni seule ni sur la route. Dites-le simplement et avec douceur, puis indiquez qui contacter ensuite. Ne laissez pas de message, et n’envoyez pas de SMS.',
      noNumberHint:
        'Il faudra peut-être se rendre sur place. Cherchez dans le signalement et ses notes un moyen de trouver cette personne.',
      inPerson: 'Annoncé en personne',
      byPhone: 'Annoncé par téléphone',
      question: '{{name}} a appris la nouvelle ?',
      means:
        'Ne le consignez qu’une fois la nouvelle annoncée. Quand il ne reste personne à prévenir, le dossier se clôt, toute alerte publique prend fin, et ses auteurs peuvent en lire l’issue sur leur page.',
      giveUpMeans:
        '{{name}} quitte la liste sans avoir reçu la nouvelle. Quand il ne reste personne à prévenir, le dossier se clôt.',
    },
  },
  overdue: 'Dossiers en retard',
};
