// Machine-translated. See docs/developer/languages.md.
export default {
  band: {
    strong: 'Forte ressemblance',
    possible: 'Ressemblance possible',
    weak: 'Faible ressemblance',
  },
  reasons: 'Ce qui concorde',
  doubts: 'Ce qui ne concorde pas',
  title: 'Correspondances',
  lead: 'Un logiciel les propose, et il peut se tromper.',
  more: 'Voir plus de correspondances',
  forReport: 'Pour votre signalement « {{title}} »',
  confirmed: {
    badge: 'Confirmée',
    unpublished: 'L’autre signalement n’est pas public. Notre équipe peut vous en dire plus.',
    next: 'Contactez notre équipe pour la suite. Donnez-lui votre référence :',
  },
  notMine: {
    button: 'Pas à moi',
    question: 'Êtes-vous sûr que ce n’est pas à vous ?',
    text: 'Il ne sera plus proposé. Votre signalement reste en cours.',
  },
};
