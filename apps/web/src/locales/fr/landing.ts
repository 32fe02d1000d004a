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
      text: 'Signalez une disparition, une perte ou une découverte. Chaque type de signalement a son court formulaire.',
      textWithoutPeople:
        'Signalez ce que vous avez perdu ou trouvé. Chaque type d’objet a son court formulaire.',
    },
    properties: {
      title: 'Champs personnalisés',
      text: 'Chaque catégorie demande les détails utiles, comme une couleur ou une marque. Chaque organisation peut avoir ses propres catégories.',
    },
    location: {
      title: 'Filtre par lieu',
      text: 'Réduisez les listes à l’endroit où c’est arrivé.',
    },
    search: {
      title: 'Recherche rapide',
      text: 'Tapez quelques mots. Une faute de frappe ne gêne pas.',
    },
    tenants: {
      title: 'Un portail par organisation',
      text: 'Chaque organisation a son portail, avec son adresse, ses comptes et ses données.',
    },
    forOrganisations: 'Pour les organisations',
  },
  benefits: {
    title: 'Pensé pour les jours difficiles',
    phone: {
      title: 'Gratuit et économe en données',
      text: 'Rien à payer, rien à installer. Les pages sont assez légères pour un téléphone simple et une connexion lente.',
    },
    private: {
      title: 'Vos coordonnées restent privées',
      text: 'Le public ne voit jamais votre numéro, et ne voit votre e-mail que si vous le voulez.',
      documents: 'Les photos de documents sont floutées.',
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
    text: 'Dites qui ou ce qui vous manque, pour que ceux qui le trouvent sachent que vous le cherchez.',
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
        text: 'Tapez ce que vous cherchez.',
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
    leadWithoutPeople: 'Posez une question, ou dites-nous ce que vous savez d’un signalement.',
  },
  hero: {
    title: 'Vous avez perdu quelque chose ? Retrouvez-le ici…',
    intro:
      'Un être cher, une carte d’identité, un sac oublié dans le bus. Dites-nous ce qui vous manque, ou ce que vous avez trouvé. Aucun compte n’est nécessaire.',
    introOnlyPeople:
      'Dites-nous qui a disparu, ou qui vous avez trouvé. Aucun compte n’est nécessaire.',
    introWithoutPeople:
      'Un téléphone, des clés, un sac oublié. Dites-nous ce qui manque, ou ce que vous avez trouvé. Aucun compte n’est nécessaire.',
    titleOnlyPeople: 'Vous cherchez quelqu’un ? Commencez ici…',
    lost: 'J’ai perdu…',
    found: 'J’ai trouvé…',
    card: 'J’ai trouvé une carte d’identité',
    signUp: 'Inscrivez-vous, c’est gratuit',
    photo: 'Chercher par photo',
  },
  search: {
    label: 'Chercher dans les signalements',
    submit: 'Chercher',
    person: 'Un nom ou un lieu',
    document: 'Un nom ou un numéro',
    any: 'Un nom ou un objet',
    item: 'De quoi s’agit-il ?',
  },
  recent: {
    title: 'Signalements récents',
    empty: 'Aucun signalement n’est ouvert pour le moment.',
    all: 'Voir tous les signalements',
  },
  foundPeople: {
    title: 'Personnes trouvées',
    empty: 'Aucune personne trouvée n’est publiée.',
    all: 'Voir toutes les personnes trouvées',
  },
  team: { title: 'L’équipe' },
  plain: {
    results: 'Résultats',
    none: 'Aucun résultat. Essayez moins de mots, ou une autre orthographe.',
    near: 'Proche, mais tous les mots ne correspondent pas',
    next: 'Plus de résultats',
    report: 'Signaler votre perte',
    quote: 'Quand vous appelez ou écrivez, donnez la référence du signalement.',
    full: 'Site complet',
  },
};
