// Machine-translated. See docs/languages.md.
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
  },
  keys: {
    move: 'parcourir',
    queue: 'changer de file',
    write: 'écrire',
    leave: 'revenir aux touches',
    spoken:
      'J et K parcourent la liste, et 1 à 5 changent de file. Chaque bouton a sa touche. Échap quitte une zone de texte.',
    space: 'Espace',
    scroll: 'faire défiler',
  },
  views: {
    title: 'Quelles correspondances',
    suggested: 'Suggérées',
    confirmed: 'À remettre',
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
    confirmed: {
      title: 'Aucune remise en attente',
      hint: 'Une correspondance confirmée reste ici jusqu’à la clôture de ses signalements.',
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
  },
  reports: {
    publish: 'Publier',
    published: 'Publié : {{title}} ({{audience}})',
    hide: 'Masquer',
    hideQuestion: 'Masquer ce signalement ?',
    hideMeans:
      '« {{title}} » quitte les listes, les recherches et les correspondances, et son auteur en est informé. Le personnel peut le rouvrir depuis sa page.',
    hidden: 'Masqué : {{title}}',
    child: 'Il s’agit d’un enfant',
    unknown: 'L’âge n’est pas indiqué : il peut s’agir d’un enfant',
    childAdvice:
      'Réservez ce signalement au personnel, sauf bonne raison. Un inconnu pourrait s’en servir pour se faire passer pour un proche. Il est comparé aux personnes disparues dans tous les cas.',
    childQuestion: 'Montrer un enfant en dehors du personnel ?',
    childMeans: 'Le nom et les photos de {{title}} seront visibles par : {{audience}}.',
  },
  talk: {
    release: {
      question: 'Transmettre ce message ?',
      means:
        'L’autre partie reçoit aussitôt tout le texte, avec les liens, numéros ou adresses qu’il contient.',
      done: 'Transmis : un message au sujet de {{title}}',
    },
    discard: {
      question: 'Écarter ce message ?',
      means: 'L’autre partie ne le verra jamais. C’est définitif.',
      done: 'Écarté : un message au sujet de {{title}}',
    },
    approve: {
      question: 'Accepter cette demande ?',
      means:
        'Le demandeur est aussitôt prévenu et reçoit un code de retrait, avec ce que vous avez écrit.',
      done: 'Acceptée : la demande pour {{title}}',
    },
    reject: {
      question: 'Refuser cette demande ?',
      means:
        'Le demandeur est aussitôt prévenu, avec ce que vous avez écrit, et a utilisé l’un de ses essais. C’est définitif.',
      done: 'Refusée : la demande pour {{title}}',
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
  },
};
