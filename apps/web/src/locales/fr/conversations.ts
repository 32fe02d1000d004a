// Machine-translated. See docs/languages.md.
export default {
  neverPay: {
    title: 'Ne payez jamais.',
    text: 'Si l’on vous demande de l’argent pour des nouvelles, ou pour rendre une personne ou un objet, prévenez notre équipe.',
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
    },
    release: 'Transmettre',
    discard: 'Écarter',
  },
  reply: {
    label: 'Votre réponse',
    withDecision:
      'Demandez des précisions, ou joignez un message à votre décision, par exemple le lieu du retrait.',
    send: 'Envoyer',
    approve: 'Accepter la demande',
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
    reject: {
      button: 'Refuser la demande',
      question: 'Refuser cette demande ?',
    },
    revoke: {
      button: 'Annuler l’accord',
      question: 'Annuler l’accord ?',
    },
    final: 'Plus personne ne pourra écrire ici, et ce choix est définitif.',
  },
};
