// Machine-translated. See docs/languages.md.
export default {
  yes: 'Oui',
  no: 'Non',
  back: 'Retour',
  cancel: 'Annuler',
  shell: {
    skip: 'Aller au contenu',
    menu: 'Menu',
    mainMenu: 'Menu principal',
    footerMenu: 'Pied de page',
    demo: 'Ce portail est une démo. Ses données sont fictives.',
  },
  nav: {
    home: 'Accueil',
    browse: 'Signalements',
    post: 'Faire un signalement',
    dashboard: 'Mon espace',
    signIn: 'Se connecter',
    logout: 'Se déconnecter',
  },
  notFound: {
    title: 'Page introuvable',
    text: 'Le lien est peut-être incomplet, ou la page a été déplacée.',
  },
  noAccess: {
    title: 'Votre compte n’a pas accès à cette page',
    text: 'Si vous travaillez ici et en avez besoin, demandez à un administrateur du portail.',
  },
  crash: {
    title: 'Cette page n’a pas pu s’afficher',
    reload: 'Recharger la page',
  },
  landing: {
    tagline: 'Le chemin en ligne vers les retrouvailles',
    title: 'Vous avez perdu quelque chose ? Retrouvez-le ici…',
    intro:
      'Un être cher, une carte d’identité, un sac oublié dans le bus. Dites-nous ce qui vous manque, ou ce que vous avez trouvé, et aidez-le à rentrer chez lui.',
    signUp: 'Inscrivez-vous, c’est gratuit',
    recent: 'Signalements récents',
    seeAll: 'Voir tous les signalements',
    empty: 'Pas encore de signalement',
    emptyHint:
      'Les nouveaux signalements de personnes, de documents et d’objets perdus ou trouvés apparaîtront ici.',
    how: 'Comment ça marche',
    steps: {
      report: {
        title: 'Dites-nous ce qui s’est passé',
        text: 'Quelques minutes suffisent, sur tout téléphone. Vos coordonnées restent privées, sauf si vous choisissez d’afficher votre e-mail.',
      },
      search: {
        title: 'Parcourez les signalements',
        text: 'Cherchez parmi ce que d’autres ont perdu ou trouvé. Ce que vous cherchez est peut-être déjà là.',
      },
      decide: {
        title: 'Des personnes prennent le relais',
        text: 'Le logiciel ne fait que suggérer. Notre équipe vérifie chaque signalement de personne trouvée avant que quiconque le voie.',
      },
    },
    lost: {
      title: 'Vous avez perdu quelque chose ?',
      text: 'Signalez une personne disparue, un document ou un objet, pour que ceux qui les trouvent sachent que vous les cherchez.',
    },
    found: {
      title: 'Vous avez trouvé quelque chose ?',
      text: 'Quelqu’un est sans doute en train de chercher. Quelques mots de vous peuvent mettre fin à ses recherches.',
    },
  },
  message: {
    name: 'Nom',
    email: 'E-mail',
    phone: 'Téléphone',
    text: 'Message',
    send: 'Envoyer le message',
    sending: 'Envoi…',
    sent: 'Votre message a bien été envoyé.',
    failed: 'Le message n’a pas pu être envoyé. Veuillez réessayer.',
    about:
      'Au sujet de « {{title}} », référence {{reference}}. Notre équipe lit votre message et peut le transmettre à l’auteur du signalement, sans votre e-mail ni votre numéro de téléphone.',
  },
  platform: {
    name: 'Reunion',
    title: 'Retrouver des personnes, des documents et des objets',
    what: 'Reunion donne à une police, une compagnie de bus, un aéroport ou une association son propre portail, où chacun signale ce qui a disparu ou a été trouvé, et cherche par nom ou par photo.',
    where:
      'Chaque portail a son adresse, ses comptes et ses données. Si vous cherchez quelqu’un ou quelque chose, utilisez l’adresse que l’organisation vous a donnée.',
    demos: 'Essayer un portail de démo',
  },
};
