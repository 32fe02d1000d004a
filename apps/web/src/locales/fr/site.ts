// Machine-translated. See docs/developer/languages.md.
export default {
  yes: 'Oui',
  no: 'Non',
  back: 'Retour',
  shell: {
    skip: 'Aller au contenu',
    menu: 'Menu',
    mainMenu: 'Menu principal',
    footerMenu: 'Pied de page',
    demo: 'Ce portail est une démo. Ses données sont fictives.',
    asleep:
      'Cette page n’a pas fini de se charger, et cela n’a pas fonctionné. Copiez ce que vous avez saisi, puis :',
  },
  nav: {
    home: 'Accueil',
    browse: 'Signalements',
    post: 'Faire un signalement',
    dashboard: 'Mon espace',
    about: 'À propos',
    features: 'Fonctions',
    contact: 'Contact',
    team: 'L’équipe',
    video: 'Vidéo',
    accessibility: 'Accessibilité',
    privacy: 'Confidentialité',
    signIn: 'Se connecter',
    logout: 'Se déconnecter',
    plain: 'Version texte',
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
  },
  platform: {
    name: 'Reunion',
    title: 'Retrouver des personnes, des documents et des objets',
    what: 'Reunion donne à une police, une compagnie de bus, un aéroport ou une association son propre portail, où chacun signale ce qui a disparu ou a été trouvé, et cherche par nom ou par photo.',
    where:
      'Chaque portail a son adresse, ses comptes et ses données. Si vous cherchez quelqu’un ou quelque chose, utilisez l’adresse que l’organisation vous a donnée.',
    demos: 'Essayer un portail de démo',
  },
  services: { police: 'Police', 'child-helpline': 'Ligne d’aide aux enfants' },
};
