// Machine-translated. See docs/developer/languages.md.
export default {
  takenOver: {
    title: 'Notre équipe s’en occupe désormais',
    text: 'Merci de l’avoir signalé. Pour modifier ou retirer le signalement, adressez-vous à notre équipe.',
  },
  merged: {
    title: 'Ce signalement a été fusionné avec un autre',
    text: 'Les deux concernent le même dossier. La recherche continue dans l’autre.',
    open: 'Ouvrir l’autre signalement',
  },
  located: {
    title: 'La personne que vous cherchiez a été localisée',
    text: 'Elle a demandé à ne pas être contactée. Un adulte a le droit de faire ce choix, et nous ne pouvons donc pas dire où elle se trouve. Nous savons que cela peut être difficile à lire.',
  },
  unconfirmed:
    '{{email}} ne reçoit pas encore les nouvelles de ce signalement. Nous y avons envoyé un lien pour confirmer l’adresse.',
  forStaff: {
    title: 'Réservé au personnel',
    text: 'Le public ne voit une personne trouvée que si le personnel publie le signalement. Il est comparé aux personnes disparues dans tous les cas.',
  },
  urgent: {
    title: 'Ce signalement est urgent',
    text: 'Il passe en priorité, et nous alertons notre équipe jusqu’à ce que quelqu’un le prenne en charge.',
  },
  deceased: {
    title: 'Nous sommes de tout cœur avec vous',
    text: 'Cette recherche est terminée. Notre équipe est là si vous souhaitez parler.',
  },
  transferred: {
    title: 'Ce dossier a été transféré',
    text: 'Il est clos ici. Notre équipe peut vous dire à qui vous adresser désormais.',
  },
  restricted:
    'Ce dossier est restreint. Parmi le personnel, seuls les agents désignés peuvent le voir.',
  closed: 'Ce signalement est clos.',
  record: { condition: 'État', facility: 'Établissement', consent: 'Accord donné par' },
  condition: {
    well: 'En bonne santé',
    injured: 'Blessée',
    unconscious: 'Inconsciente',
    deceased: 'Décédée',
  },
  hiddenReason: 'Motif donné par le personnel : {{reason}}',
};
