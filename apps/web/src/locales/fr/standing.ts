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
  hiddenReason: 'Motif donné par le personnel : {{reason}}',
};
