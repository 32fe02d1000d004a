// Machine-translated. See docs/developer/languages.md.
export default {
  neverPay: {
    title: 'Ne payez jamais.',
    text: 'Si l’on vous demande de l’argent contre des nouvelles ou la promesse d’un retour, prévenez notre équipe.',
  },
  party: {
    you: 'Vous',
    staff: 'Le personnel',
    finder: 'La personne qui l’a trouvé',
    reporter: 'L’auteur du signalement',
    tip: 'Un membre du public',
    claim: 'Le demandeur',
    named: {
      tip: '{{name}} (membre du public)',
      claim: '{{name}} (demandeur)',
    },
  },
  thread: {
    title: 'Messages',
    proof: 'Preuve',
  },
  held: {
    badge: {
      held: 'En attente',
      discarded: 'Non transmis',
    },
    toAuthor: {
      held: 'Notre équipe le lira avant de le transmettre.',
      discarded: 'Notre équipe a retenu ce message.',
    },
    reason: {
      link: 'Il contient un lien.',
      address: 'Il contient un numéro de téléphone ou une adresse e-mail.',
      money: 'Il parle d’argent.',
      volume:
        'Beaucoup de messages viennent du même compte ou du même réseau. Cela arrive dans un camp ou chez un opérateur mobile.',
    },
    release: 'Transmettre',
    discard: 'Écarter',
  },
  reply: {
    label: 'Votre réponse',
    withDecision:
      'Demandez des précisions, ou joignez un message à votre décision, par exemple le lieu du retrait.',
    send: 'Envoyer',
  },
  ending: {
    close: {
      button: 'Terminer la conversation',
      question: 'Terminer cette conversation ?',
    },
    withdraw: {
      button: 'Retirer ma demande',
      question: 'Retirer votre demande ?',
    },
    final: 'Plus personne ne pourra écrire ici, et ce choix est définitif.',
  },
  reachStaff: 'Contacter notre équipe',
  about: 'Au sujet de « {{title}} », référence {{reference}}.',
  invite: {
    seen: 'Avez-vous vu cette personne ?',
    known: 'Savez-vous qui c’est ?',
    found: 'L’avez-vous trouvé ?',
    ask: 'Est-ce à vous ?',
    noAccount: 'Pas besoin de compte, ni de donner votre nom.',
    byText: 'Pour le réclamer, il suffit d’un code que nous vous envoyons par SMS.',
    signIn: 'Pour le réclamer, connectez-vous d’abord. Une question ne demande pas de compte.',
  },
  tip: {
    relayed: 'Nous transmettons votre message sans votre e-mail ni votre numéro.',
    staffOnly: 'Seule notre équipe lit votre message.',
    text: 'Votre message',
    aboutPerson: 'Écrire au sujet de cette personne',
    hint: {
      seen: 'Que savez-vous, ou que voulez-vous demander ?',
      known: 'Qui est-ce, et comment la connaissez-vous ?',
      found:
        'Où et quand l’avez-vous trouvé ? Gardez un détail pour vous, afin de vérifier qu’il est bien à cette personne.',
      ask: 'Que voulez-vous savoir ?',
    },
    name: 'Votre nom',
    email: 'Votre e-mail',
    emailHint: 'Pour vous prévenir d’une réponse. Seul le personnel le voit.',
    phone: 'Votre téléphone',
    phoneHint: 'Seul le personnel le voit.',
  },
  sighting: {
    danger: 'Si elle est en danger, appelez d’abord la police.',
    notSeen: 'Vous ne l’avez pas vue ? Envoyez une autre information ou une question',
    place: 'Où l’avez-vous vue ?',
    placeHint: 'Une rue, un marché ou un arrêt de bus, et la ville.',
    day: 'Jour',
    time: 'Heure',
    photo: 'Photo',
    photoHint: 'Seulement si vous pouvez la prendre sans risque. Seule notre équipe la voit.',
    chosenPhoto: 'La photo choisie',
    changePhoto: 'En choisir une autre',
    removePhoto: 'Retirer la photo',
    preparing: 'Préparation de la photo…',
    photoRefused:
      'L’envoi a échoué avec cette photo. Envoyez sans elle, ou choisissez-en une autre.',
    sendWithout: 'Envoyer sans la photo',
    text: 'Autres détails',
    textHint: 'Ses vêtements, qui l’accompagnait, la direction prise.',
    logged: 'Le témoignage a été enregistré.',
  },
  kept: {
    title: 'Un message sur ce signalement a été envoyé depuis cet appareil',
    open: 'Voir le message et les réponses',
    hint: 'Cet appareil garde le lien {{days}} jours, sur la page du signalement. Si d’autres utilisent l’appareil, faites-lui oublier le lien.',
    forget: 'Oublier sur cet appareil',
    question: 'Oublier ce lien ?',
    warning:
      'Le message reste envoyé. Pour lire une réponse, il vous faudra votre copie du lien, ou celui d’un e-mail de notre part.',
    forgotten: 'Cet appareil a oublié le lien.',
  },
  sent: {
    title: 'Merci',
    delivered: 'Votre message a été transmis.',
    toStaff: 'Notre équipe a reçu votre message.',
    held: 'Notre équipe lira votre message avant de le transmettre. Elle le fait quand un message contient un lien, un numéro ou une adresse, ou parle d’argent, et quand beaucoup de messages viennent d’un même réseau.',
    onDashboard: 'Toute réponse figurera sur votre tableau de bord.',
    link: 'Votre lien privé',
    linkHint:
      'Gardez-le : c’est votre seul moyen de lire une réponse. Quiconque le possède peut lire et écrire à votre place.',
    linkHintMailed:
      'Les réponses y figurent, et nous vous préviendrons par e-mail. Quiconque le possède peut lire et écrire à votre place.',
    copy: 'Copier le lien',
    open: 'Ouvrir la conversation',
  },
  claim: {
    title: 'C’est à moi',
    see: 'Voir votre demande',
    again: 'Refaire une demande',
    lead: 'La personne qui l’a trouvé, ou notre équipe, verra votre nom et vérifiera votre preuve.',
    proof: 'Qu’est-ce que seul le propriétaire peut savoir ?',
    hint: {
      document:
        'Par exemple la date de naissance inscrite, une marque, ou ce qui était rangé avec.',
      item: 'Indiquez son contenu, la somme d’argent s’il y en a, et le numéro de série s’il en a un. Une rayure ou un autocollant aide aussi.',
    },
    phone: 'Votre numéro de portable',
    phoneHint: 'Le code vous connecte, sans mot de passe. Seule notre équipe voit votre numéro.',
    byEmail: 'Se connecter plutôt avec une adresse e-mail',
    textMe: 'Recevoir un code par SMS',
    afterCode: 'Votre demande sera envoyée dès que vous aurez saisi le code.',
    noNumber: 'Son numéro seul n’est pas une preuve.',
    loss: 'Votre signalement de perte',
    lossHint: 'Il sera clos quand vous l’aurez récupéré.',
    noLoss: 'Aucun choix',
    tries_one: 'Il vous reste {{count}} essai.',
    tries_many: 'Il vous reste {{count}} essais.',
    tries_other: 'Il vous reste {{count}} essais.',
    noTries:
      'Vous avez utilisé tous vos essais. S’il est à vous, contactez notre équipe en donnant la référence {{reference}}.',
    send: 'Envoyer ma demande',
  },
  state: {
    sent: 'Expédié',
    open: 'En attente de décision',
    approved: 'Acceptée',
    rejected: 'Refusée',
    collected: 'Récupéré',
    closed: 'Terminée',
  },
  code: {
    title: 'Votre code de retrait',
    askFirst:
      'Avant de vous déplacer, demandez à notre équipe si elle l’a reçu. La personne qui l’a trouvé doit peut-être encore l’apporter.',
    atDesk: 'Présentez-vous à notre équipe avec la référence {{reference}}.',
    withFinder: 'Convenez ci-dessous d’un rendez-vous. Choisissez un lieu public, de jour.',
    show: 'Montrez ce code au moment de la remise.',
    secret: 'D’ici là, ne le donnez à personne.',
    desk: 'Où nous trouver : {{location}}',
  },
  next: {
    closed: 'Cette conversation est terminée.',
    collected: 'L’objet a été remis.',
    rejected: {
      title: 'Votre demande n’a pas été acceptée',
      sender:
        'Si vous êtes sûr qu’il est à vous, contactez notre équipe en donnant la référence {{reference}}.',
      judge: 'Cette demande a été refusée.',
    },
    approved: {
      title: 'Le demandeur a maintenant un code de retrait',
      text: 'Ne le remettez que contre ce code, et dans un lieu public.',
      atDesk: 'Ne le remettez que contre ce code.',
      toBring:
        'Si la personne qui l’a trouvé l’a encore, elle doit d’abord l’apporter. Si aucun message ne l’atteint, elle est ajoutée à la liste des appels.',
      handOver: 'Passer à la remise',
    },
    unchecked:
      'Personne n’a vérifié si c’est vrai. N’allez pas rencontrer un inconnu sans être accompagné.',
    sent: 'Votre demande a été envoyée',
    waiting:
      'On peut vous demander des précisions. Si elle est acceptée, votre code de retrait s’affichera ici.',
    judge:
      'N’acceptez que si la preuve dit quelque chose que le signalement ne montre pas. Connaître son numéro n’est pas une preuve.',
    judgedByOthers:
      'Vous pouvez répondre ici. Notre équipe, ou le compte qui a fait le signalement, décidera.',
    ended: {
      title: 'Cette demande a pris fin',
      text: 'Il n’y a rien à retirer, et aucun code de retrait ne fonctionne plus. Ne vous déplacez pas. Pour toute question, donnez à notre équipe la référence {{reference}}.',
    },
  },
  checks: {
    lead: 'Comparaison avec les détails privés. Ce n’est qu’un indice, et le demandeur ne le voit pas.',
    absent: 'Aucune mention n’a été reconnue.',
    money: {
      same: 'Cite la même somme : {{words}}',
      partly: 'Cite {{words}}, ce qui ne concorde qu’en partie.',
      different: 'Cite une autre somme : {{words}}',
    },
    contents: 'Cite aussi : {{words}}',
    sameNumber: 'Cite le même numéro.',
    partOfNumber: 'Cite une partie du numéro.',
  },
  hidden: {
    title: 'Détails privés',
    compare: 'Comparez-les à la preuve. Ne les révélez pas au demandeur.',
    none: 'Ce signalement n’en a pas. Comparez la preuve à sa photo, ou à l’objet lui-même.',
  },
  parties: {
    from: 'De',
    to: 'À',
    email: 'E-mail',
    phone: 'Téléphone',
    loss: 'Perte',
    relayed:
      'Aucune des deux parties ne voit l’adresse de l’autre. Le personnel peut tout lire ici.',
    withStaff: 'Seuls l’expéditeur et le personnel peuvent lire ceci.',
  },
  page: {
    tip: 'Conversation',
    claim: 'Demande de restitution',
    reference: 'Au sujet du signalement {{reference}}',
    reportGone: 'Le signalement n’est plus affiché.',
    stale: 'Les nouveaux messages n’ont pas pu être chargés',
    private: {
      title: 'Cette conversation est privée',
      text: 'Connectez-vous pour la lire. Si vous avez écrit sans compte, ouvrez le lien complet que vous avez reçu.',
    },
    gone: {
      title: 'Cette conversation n’est pas disponible',
      text: 'Le lien est peut-être incomplet ou destiné à un autre compte, ou le signalement a été retiré.',
    },
  },
  mine: {
    title: 'Messages et demandes',
    tip: 'Au sujet de {{title}}',
    claim: 'Demande pour {{title}}',
    more: 'Voir les plus anciens',
  },
  decide: {
    approve: {
      button: 'Accepter la demande',
      question: 'Accepter cette demande ?',
      means: 'Le demandeur reçoit un code de retrait.',
      done: 'Acceptée : la demande pour {{title}}',
    },
    reject: {
      button: 'Refuser la demande',
      question: 'Refuser cette demande ?',
      means:
        'Cela utilise l’un des essais du demandeur. Tant que le signalement est ouvert, la demande peut être rouverte depuis sa page.',
      done: 'Refusée : la demande pour {{title}}',
    },
    revoke: {
      button: 'Annuler l’accord',
      question: 'Annuler l’accord ?',
    },
    reopen: {
      button: 'Rouvrir la demande',
      done: 'Rouverte : la demande pour {{title}}',
    },
    withText: 'Ce que vous avez écrit l’accompagne.',
  },
};
