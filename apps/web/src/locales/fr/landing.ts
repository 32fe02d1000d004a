// Machine-translated. See docs/developer/languages.md.
export default {
  features: {
    title: 'Ce que vous pouvez faire ici',
    photo: {
      title: 'Recherche par photo avec l’IA',
      text: 'Comparez la photo d’une personne disparue à celles des signalements. Le logiciel suggère des ressemblances, et une personne décide.',
    },
    categories: {
      title: 'Signalement par catégorie',
      text: 'Signalez une personne, un document ou tout autre objet, perdu ou trouvé, chacun avec son court formulaire.',
    },
    properties: {
      title: 'Champs personnalisés',
      text: 'Chaque catégorie demande les détails utiles, comme une couleur ou une marque. Chaque organisation peut avoir ses propres catégories.',
    },
    location: {
      title: 'Filtre par lieu',
      text: 'Réduisez les listes, du pays entier jusqu’à l’endroit où c’est arrivé.',
    },
    search: {
      title: 'Recherche rapide',
      text: 'Tapez un nom ou quelques mots : les listes suivent au fil de la saisie.',
    },
    tenants: {
      title: 'Un portail par organisation',
      text: 'Chaque organisation a son portail, avec son adresse, ses comptes et ses données.',
    },
  },
  benefits: {
    title: 'Pensé pour les jours difficiles',
    phone: {
      title: 'Gratuit et économe en données',
      text: 'Rien à payer, rien à installer. Les pages sont assez légères pour un téléphone simple et une connexion lente.',
    },
    private: {
      title: 'Vos coordonnées restent privées',
      text: 'Le public ne voit jamais votre numéro, et ne voit votre e-mail que si vous le voulez. Les photos de documents sont floutées.',
    },
    people: {
      title: 'Ce sont des personnes qui décident',
      text: 'Le logiciel ne fait que suggérer. Notre équipe vérifie chaque signalement de personne trouvée avant que le public le voie.',
    },
  },
  lost: {
    textWithoutPeople:
      'Dites ce que vous avez perdu, pour que la personne qui le trouve sache que vous le cherchez.',
    title: 'Vous avez perdu quelque chose ?',
    text: 'Signalez une personne disparue, un document ou un objet, pour que ceux qui les trouvent sachent que vous les cherchez.',
    action: 'Signaler une perte',
  },
  found: {
    title: 'Vous avez trouvé quelque chose ?',
    text: 'Quelqu’un est sans doute en train de chercher. Quelques mots de vous peuvent mettre fin à ses recherches.',
    action: 'Signaler un objet trouvé',
  },
  video: {
    title: 'Voyez comment ça marche',
    lead: 'Une courte vidéo muette, tournée sur un portail de démo aux données fictives. Elle montre ces quatre étapes.',
    steps: {
      browse: {
        title: 'Cherchez dans les signalements',
        text: 'Ouvrez les listes et tapez ce que vous cherchez.',
      },
      open: {
        title: 'Regardez de plus près',
        text: '« Voir plus » montre la photo, la date et le lieu.',
      },
      report: {
        title: 'Rien trouvé ? Signalez-le',
        text: 'Dites ce que vous avez perdu, et quand.',
      },
      reference: {
        title: 'Gardez votre référence',
        text: 'Votre signalement reçoit un code court, facile à dicter au téléphone.',
      },
    },
  },
  contact: {
    title: 'Contactez-nous',
    lead: 'Posez une question, ou dites-nous ce que vous savez d’un signalement. Si quelqu’un est en danger, appelez d’abord la police.',
    phone: 'Téléphone',
    email: 'E-mail',
    location: 'Adresse',
  },
};
