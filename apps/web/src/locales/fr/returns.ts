// Machine-translated. See docs/developer/languages.md.

export default {
  offices: 'Nos bureaux',
  office: {
    address: 'Adresse',
    hours: 'Horaires',
    phone: 'Téléphone',
  },
  handIn: {
    title: 'Où le déposer',
    text: 'Vous pouvez le confier ici à notre équipe. Indiquez la référence de votre signalement.',
  },
  pickUp: {
    ready: 'Où le retirer',
    bring: 'Apportez une preuve de votre identité, et indiquez la référence',
    moving: 'Ne vous déplacez pas encore',
    movingText: 'L’objet est en cours de transfert. Nous vous dirons où le retirer.',
    missingText:
      'Nous ne trouvons pas l’objet pour le moment. Nous vous préviendrons s’il est retrouvé.',
    sent: 'Il vous a été envoyé par transporteur',
    carrier: 'Transporteur : {{carrier}}',
    tracking: 'Numéro de suivi :',
    sentText: 'S’il n’arrive pas, prévenez notre équipe.',
    proxy: 'Quelqu’un l’a retiré pour vous',
    proxyText:
      'Il a été remis à {{name}}. Si vous n’avez pas envoyé cette personne, prévenez aussitôt notre équipe.',
  },
  place: {
    inTransit: 'L’objet est en transit',
    inTransitText: 'Il a été envoyé, et aucun bureau ne l’a reçu. Il ne peut pas être remis avant.',
    elsewhere: 'Il se trouve à {{office}}, et non à {{home}}',
    elsewhereText:
      'Le reçu indiquera {{office}}. Si vous l’avez devant vous, changez d’abord son bureau.',
  },
  method: {
    label: 'Il est remis à',
    collection: 'Son propriétaire',
    proxy: 'Un mandataire',
    courier: 'Un transporteur',
  },
  receiver: {
    proxy: 'Nom complet de la personne qui retire',
    courier: 'Destinataire',
  },
  onBehalfOf: 'Nom complet du propriétaire',
  authority: 'Comment son mandat a été vérifié',
  authorityHint:
    'Par exemple : lettre signée présentée, et confirmation du propriétaire par téléphone.',
  carrier: 'Transporteur',
  trackingNumber: 'Numéro de suivi',
  addresseeHint:
    'Par exemple : le propriétaire a donné l’adresse lors de notre appel au numéro de sa demande.',
  parts: {
    container: 'Il se trouve dans un autre objet',
    alone: 'Le sortir, et le remettre seul',
    whole: 'Remettre aussi cet objet, avec son contenu',
    inside: 'Ce qu’il contient',
    alsoInside: 'Ce qu’il contient d’autre',
    nobody: 'Aucune demande acceptée ni correspondance confirmée.',
    'same-owner': 'Le même propriétaire l’attend : {{name}}.',
    'someone-else': 'Quelqu’un l’attend, peut-être une autre personne : {{name}}.',
    unnamed: 'nom non indiqué',
    openClaims: 'Demandes en attente, qui prennent fin s’il est remis : {{number}}.',
    decide: 'Indiquez à qui il appartient avant de continuer.',
    goes: 'Il est remis aussi',
    sameOwner: 'J’ai vérifié que le propriétaire est le même',
    stays: 'Je l’ai sorti, et il reste ici',
  },
  receipt: {
    sentOn: 'Envoyé par transporteur à {{name}} le {{time}}.',
    office: 'Bureau',
    alongWith: 'Remis avec',
    onBehalfOf: 'Pour le compte de',
    authority: 'Vérification du mandat',
    courierSigns: 'Signature pour le transporteur',
    declare: {
      proxy:
        'En signant, la personne confirme avoir reçu ce qui est désigné ci-dessus pour son propriétaire, à la demande de celui-ci.',
      courier:
        'En signant, le transporteur confirme avoir pris en charge ce qui est désigné ci-dessus. Ceci ne prouve pas la livraison.',
    },
  },
};
