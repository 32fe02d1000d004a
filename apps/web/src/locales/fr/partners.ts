// Machine-translated. See docs/developer/languages.md.
export default {
  more: 'Afficher plus',
  terms: {
    title: 'Ce qu’implique un partenariat',
    both: 'Il commence quand les administrateurs des deux portails l’ont demandé. Chacun peut y mettre fin aussitôt.',
    matches:
      'Vos signalements en cours, anciens et nouveaux, sont comparés aux leurs. De chaque côté, le personnel voit qu’une correspondance est possible, sa force et ses raisons, mais ni nom, ni numéro, ni photo.',
    referrals:
      'Les détails ne passent que dans une transmission, dont un membre du personnel coche chaque champ et chaque photo. Les deux journaux d’audit la consignent.',
    photos:
      'Si vous rapprochez des personnes, le personnel de chaque côté peut demander, par photo, si l’autre a quelqu’un de ressemblant. Il n’apprend que le degré de ressemblance.',
    never:
      'Les coordonnées d’un déclarant ne passent jamais. Un dossier restreint, ou que le personnel tient à l’écart des partenaires, n’y participe pas.',
  },
  own: {
    title: 'Pour l’autre portail',
    label: 'Adresse de ce portail',
    hint: 'Donnez-la à leur administrateur, qui la saisit dans Paramètres, Partenaires.',
  },
  subjects: {
    label: 'Quoi rapprocher',
    person: 'Personnes',
    document: 'Documents',
    none: 'Choisissez les personnes, les documents ou les deux.',
  },
  ask: {
    title: 'Ajouter un partenaire',
    address: 'Adresse de l’autre portail',
    addressHint:
      'Collez l’adresse donnée par leur administrateur, ou saisissez ce qui précède son premier point.',
    noAddress: 'Saisissez l’adresse de l’autre portail.',
    otherDomain:
      'Ce n’est pas un sous-domaine de cette plateforme. Demandez à leur administrateur l’adresse de leur page Partenaires.',
    listed: 'Ce portail figure déjà dans votre liste. Modifiez-le là.',
    submit: 'Demander le partenariat',
    waiting: 'Enregistré. Il commencera quand {{name}} demandera la même chose.',
    active: 'Enregistré. Vous êtes partenaire de {{name}}.',
  },
  list: {
    title: 'Partenaires et demandes',
    empty: 'Ce portail n’a pas de partenaire',
    emptyHint:
      'Un hôpital, un poste de police ou une compagnie de cars de cette plateforme a peut-être la personne ou le document que vous cherchez.',
    active: 'Actif',
    waiting: 'En attente',
    agreed: {
      person: 'Les personnes sont rapprochées.',
      document: 'Les documents sont rapprochés.',
    },
    asked: {
      person: 'Vous avez demandé à rapprocher les personnes, mais pas eux.',
      document: 'Vous avez demandé à rapprocher les documents, mais pas eux.',
    },
    notTold:
      'Ils ne sont pas informés de votre demande. Donnez l’adresse de ce portail à leur administrateur.',
  },
  change: {
    open: 'Modifier',
    title: 'Quoi rapprocher avec {{name}}',
    submit: 'Enregistrer',
    ends: 'Les correspondances de ce que vous retirez sont supprimées des deux côtés, avec tout ce que leurs transmissions ont copié.',
  },
  end: {
    action: 'Mettre fin au partenariat',
    question: 'Mettre fin au partenariat avec {{name}} ?',
    stops: 'Le rapprochement cesse aussitôt, pour les deux portails.',
    deletes:
      'Toutes vos correspondances communes sont supprimées des deux côtés, avec tout ce que les transmissions ont copié. Vos propres signalements restent.',
    confirmed:
      'Une correspondance confirmée qui attend sa remise prend fin aussi. Ceux qui en avaient été informés reçoivent un message, ou le personnel un appel à passer.',
    again: 'Pour reprendre, les deux administrateurs devront le redemander.',
    done: 'Le partenariat avec {{name}} a pris fin.',
  },
  withdraw: {
    action: 'Retirer la demande',
    question: 'Retirer la demande faite à {{name}} ?',
    means:
      'Rien n’est rapproché avec eux pour l’instant. S’ils ont accepté depuis l’ouverture de cette page, cela met fin au partenariat et supprime ses correspondances.',
    done: 'La demande faite à {{name}} a été retirée.',
  },
  case: {
    title: 'Correspondances chez les partenaires',
    others: 'Faibles et écartées',
    loadFailed: 'Les correspondances chez les partenaires n’ont pas pu être chargées',
    overtaken:
      'Cette correspondance a changé ou pris fin entre-temps. Un collègue ou le partenaire a peut-être agi avant vous. Regardez où elle en est.',
  },
  queue: {
    sent: 'Transmission envoyée',
    received: 'Transmission reçue',
  },
  match: {
    suggested: 'Une correspondance possible chez {{partner}}',
    confirmed: 'Une correspondance confirmée chez {{partner}}',
    rejected: 'Une correspondance rejetée chez {{partner}}',
    desk: 'Leur accueil',
    calls: 'Ouvrir les appels',
  },
  stages: {
    unreferred:
      'Aucun des deux côtés ne voit le signalement de l’autre. Envoyez une transmission, pour que leur personnel puisse comparer.',
    sent: 'C’est à eux d’agir : ils peuvent confirmer votre transmission, ou envoyer la leur. Si c’est pressé, contactez leur accueil.',
    received:
      'Comparez ce qu’ils ont envoyé à notre signalement. Ne confirmez que si vous en êtes sûr.',
    rejected:
      'Le personnel, ici ou là-bas, a dit que ce n’est pas le même cas. Une nouvelle transmission rouvre la correspondance.',
    handOver:
      'C’est à nous d’enregistrer la remise, quand la bonne personne viendra. Cela clôt le dossier ici et chez {{partner}}.',
    awaitsPerson:
      'Ce dossier attend que {{partner}} enregistre la remise, qui le clôturera. Convenez avec leur accueil du lieu et de l’heure où la famille doit venir.',
    awaitsDocument:
      'Ce dossier attend que {{partner}} enregistre la remise, qui le clôturera. Dites au propriétaire d’y retirer le document.',
    tellFamily:
      'Un décès est enregistré, et la famille n’en a pas encore été informée. Aucun message ne le lui dit : c’est au personnel de le faire, par téléphone ou en personne.',
    theyTellFamily:
      'Le personnel de {{partner}} doit maintenant annoncer le décès à la famille. Les deux dossiers seront alors clos.',
    closed: 'Notre signalement est clos : il n’y a rien à décider ici.',
  },
  refer: {
    open: 'Envoyer une transmission',
    title: 'Transmission à {{partner}}',
    lead: 'Leur personnel ne reçoit que ce que vous cochez, avec votre nom et la référence {{reference}}.',
    reopens: 'Cela rouvre la correspondance des deux côtés.',
    photos: 'Photos à envoyer',
    photo: 'Photo {{number}}',
    fields: 'Détails à envoyer',
    fieldsHint: 'Un numéro d’identité qui figure dans un texte est masqué.',
    field: '{{label}} : {{value}}',
    message: 'Message',
    condition:
      'Cette personne est décédée. Cochez son état, pour que le partenaire le sache avant de confirmer.',
    warning:
      'Ce qu’ils auront vu ne pourra pas être repris. Les journaux d’audit des deux portails consignent cette transmission.',
    empty: 'Cochez quelque chose à envoyer, ou écrivez un message.',
    submit: 'Envoyer',
    done: 'Transmission envoyée à {{partner}} : {{title}}',
  },
  log: {
    title: 'Transmissions',
    sent: 'Envoyée à {{partner}}',
    received: 'Reçue de {{partner}}',
    formerStaff: 'Un ancien membre du personnel',
    reference: 'Référence',
    photos_one: '{{count}} photo',
    photos_many: '{{count}} photos',
    photos_other: '{{count}} photos',
  },
  sheet: {
    ours: 'Notre signalement',
    theirs: 'De {{partner}}',
    notSent: 'Non transmis',
    ourPhoto: 'Photo de notre signalement',
    theirPhoto: 'Photo de {{partner}}',
  },
  confirm: {
    action: 'Confirmer',
    question: 'Confirmer cette correspondance, pour les deux portails ?',
    told: 'Les déclarants, ici et là-bas, apprennent qu’une correspondance est confirmée. Aucun message ne dit où aller : le personnel qui a reçu le signalement de la perte a donc aussi un appel à passer.',
    weHold: 'C’est ensuite à nous d’enregistrer la remise, qui clôt les deux dossiers.',
    theyHold: '{{partner}} enregistre ensuite la remise, qui clôt les deux dossiers.',
    adult: 'Demandez d’abord à un adulte s’il souhaite ce contact.',
    alive:
      'Si la personne est en vie, les déclarants apprennent la correspondance, par un message ou par un appel du personnel. {{partner}} enregistre ensuite la remise, qui clôt les deux dossiers.',
    mayHaveDied:
      'Si leur signalement concerne une personne décédée, la famille ne reçoit aucun message et ne voit aucun changement. Le décès est inscrit dans ce dossier, et notre personnel doit l’annoncer par téléphone ou en personne.',
    deceased:
      'Cette personne est décédée : la famille ne reçoit donc aucun message. Le décès est enregistré chez {{partner}}, dont le personnel doit l’annoncer par téléphone ou en personne. Les deux dossiers sont clos ensuite.',
    done: 'Confirmé avec {{partner}} : {{title}}',
  },
  decline: {
    means:
      'Seulement pour un adulte qui l’a demandé. Le dossier est clos ici et chez {{partner}}. La famille apprend que la personne a été localisée et ne souhaite pas être contactée. Elle n’apprend rien du lieu.',
    done: 'Clos sans contact : {{title}}',
  },
  reject: {
    action: 'Pas le même cas',
    question: 'Dire que ce n’est pas le même cas ?',
    means:
      'La correspondance est écartée ici et chez {{partner}}, et ce que les transmissions ont copié est supprimé des deux côtés. Une nouvelle transmission la rouvrirait.',
    confirmed:
      'Ceux qui avaient appris la correspondance reçoivent un message disant qu’elle ne tient plus, ou le personnel un appel à passer. La nouvelle est dure : parlez-leur aussi.',
    death:
      'Si le décès a été enregistré à cause de cette correspondance, il est retiré. Quiconque en a déjà été informé doit l’apprendre du personnel.',
    done: 'Pas le même cas que chez {{partner}} : {{title}}',
  },
};
