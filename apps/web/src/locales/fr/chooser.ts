// Machine-translated. See docs/developer/languages.md.
export default {
  chooser: {
    lost: {
      title: 'Signaler une perte',
      summary: 'Ou une personne disparue',
    },
    found: {
      title: 'Signaler un objet trouvé',
      summary: 'Ou une personne que vous avez trouvée',
    },
  },
  offered: {
    notThis: 'Ce portail n’accepte pas ce type de signalement',
    nothing: 'Ce portail n’accepte aucun signalement pour le moment',
    seeOthers: 'Voir ce que vous pouvez signaler',
    contact: 'Nous contacter',
    off: '{{name}} (désactivée)',
    lead: 'Ce qui a été signalé ici comme perdu ou trouvé.',
    things: {
      short: 'Objets',
      example: 'L’objet, sa couleur ou sa marque',
      lost: 'Objets signalés perdus',
      found: 'Objets signalés trouvés',
      title: 'Objets perdus et trouvés',
      empty: 'Aucun objet.',
    },
    withoutPeople: {
      lost: 'Dites-nous ce que vous avez perdu',
      found: 'Aidez à le rendre à son propriétaire',
      banner:
        'Dites-nous ce qui manque, pour que la personne qui le trouve sache que vous le cherchez.',
    },
  },
};
