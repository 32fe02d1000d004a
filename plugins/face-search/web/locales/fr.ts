// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Recherche par photo',
  lead: 'Nous comparons le visage de votre photo aux photos des signalements de personnes disparues ou trouvées.',
  userCard: 'Chercher un visage dans les signalements',
  adminCard: {
    title: 'Lancer une recherche par photo',
    text: 'Retrouvez une personne disparue à partir d’une simple photo',
  },
  policy: {
    question: 'Qui peut chercher par photo ?',
    hint: 'Une recherche ne trouve que les signalements que son auteur peut voir, et figure dans le journal d’audit.',
    visitor: 'Tous ceux qui voient le portail',
    user: 'Les personnes connectées',
    staff: 'Le personnel seulement',
    nobody: 'Personne',
    nobodyMeans:
      'La recherche par photo est désactivée. Ses données de visages sont supprimées, et les correspondances ne comparent plus les visages. Les photos restent, et seront relues si vous la réactivez.',
    save: 'Enregistrer qui peut chercher',
    unsaved: 'Pas encore enregistré.',
    saved: 'Enregistré.',
  },
  audit: {
    searched: 'A cherché par photo',
    'partners.searched': 'A interrogé les partenaires par photo',
  },
  start: {
    title: 'Ajoutez une photo de la personne',
    hint: 'L’idéal est une photo nette, de face, et deux ou trois valent mieux qu’une. Une photo de groupe convient aussi : vous choisirez le visage.',
  },
  samples: {
    title: 'Essayez avec l’un de ces portraits',
    text: 'Ce sont des dessins, pas de vraies personnes. Celles qui ont un nom figurent dans les signalements de cette démo, sur une autre image. La recherche est réelle.',
    stranger: 'Un inconnu',
    wait: 'La démo vient de démarrer et lit encore ses photos. Ces images fonctionneront dans un instant.',
  },
  uploading: 'Envoi de votre photo…',
  comparing: 'Comparaison des visages…',
  yourPhoto: 'Votre photo',
  photoNotShown: 'Votre photo ne peut pas être affichée ici',
  inReport: 'Dans le signalement',
  another: 'Chercher avec une autre photo',
  addPhoto: 'Ajouter une photo de la même personne',
  tooMany: 'Choisissez jusqu’à {{max}} photos de la personne.',
  photosUsed: 'Nous avons comparé {{number}} de vos photos ensemble.',
  poor: {
    small: 'Le visage est trop petit pour en juger',
    blurred: 'Le visage est trop flou pour en juger',
    dark: 'Le visage est trop sombre pour en juger',
    nobody:
      'Nous n’avons trouvé personne, mais avec cette photo une personne signalée peut nous échapper.',
    someone: 'La recherche a pu manquer la personne, ou retenir un inconnu.',
  },
  advice: {
    small:
      'Utilisez une photo prise de plus près, ou demandez l’original : les messageries réduisent les photos.',
    blurred:
      'Utilisez une photo plus nette. Pour copier un tirage, posez-le à plat à la lumière du jour, tenez le téléphone immobile au-dessus et touchez le visage pour faire le point.',
    dark: 'Utilisez une photo prise de jour, le visage éclairé. Pour copier un tirage, approchez-le d’une fenêtre et coupez le flash.',
  },
  poorInReport: {
    small: 'Le visage du signalement est trop petit pour en être sûr.',
    blurred: 'Le visage du signalement est trop flou pour en être sûr.',
    dark: 'Le visage du signalement est trop sombre pour en être sûr.',
  },
  onReport: {
    poor: 'Une recherche par photo peut manquer ce signalement. Si possible, modifiez-le et ajoutez une photo.',
    noFace:
      'Une recherche par photo ne peut pas trouver ce signalement. Si possible, modifiez-le et ajoutez une photo.',
  },
  picker: {
    title: 'Qui cherchez-vous ?',
    hint: 'Nous avons trouvé {{count}} visages. Choisissez-en un.',
    withoutPhoto:
      'Votre photo ne pouvant pas être affichée ici, ses visages sont numérotés de gauche à droite.',
    face: 'Visage {{number}}',
  },
  candidates: {
    title: 'Personnes qui lui ressemblent',
    hint: 'La plus ressemblante vient en premier. Regardez bien avant de conclure.',
    open: 'Ouvrir le signalement',
    weakTitle: 'Faibles ressemblances',
    weakHint:
      'Seul le personnel les voit. Ce sont les autres visages les plus proches, et la plupart sont ceux d’autres personnes.',
  },
  band: {
    strong: 'Forte ressemblance',
    possible: 'Ressemblance possible',
    weak: 'Faible ressemblance',
  },
  noFace: {
    title: 'Aucun visage détecté',
    text: 'Essayez une photo plus nette et bien éclairée, où le visage est grand et vu de face.',
  },
  nobody: {
    title: 'Aucune ressemblance',
    text: 'Aucune photo des signalements que vous pouvez voir ne ressemble à ce visage. La personne a peut-être quand même été signalée : essayez une autre photo, ou cherchez par nom.',
    byName: 'Chercher par nom',
  },
  emptyGallery: {
    title: 'Il n’y a encore personne à comparer',
    text: 'Aucun signalement que vous pouvez voir ne contient de photo de visage. Faites le premier, et les recherches par photo le trouveront.',
  },
  report: 'Signaler une disparition',
  failed: {
    title: 'La recherche n’a pas pu se terminer',
    text: 'Un problème est survenu de notre côté. Cela ne dit rien sur la personne que vous cherchez.',
    retry: 'Réessayer',
  },
  expired: {
    title: 'Cette recherche n’est plus disponible',
    text: 'Les résultats sont gardés une heure, et seulement pour la personne qui a fait la recherche.',
  },
  partners: {
    title: 'Partenaires',
    lead: 'Vous pouvez demander à {{names}} s’ils ont un signalement d’une personne ressemblante.',
    terms:
      'Vous n’apprenez que le degré de ressemblance de leur visage le plus proche, et leur personnel ne voit pas votre photo. Le journal d’audit de chaque partenaire consigne la demande de ce portail.',
    group:
      'Tous les visages de vos photos sont comparés, et la réponse ne dit pas lequel est ressemblant. Pour une seule personne, cherchez avec une photo d’elle seule.',
    ask: 'Demander aux partenaires',
    asking: 'Demande aux partenaires…',
    photoGone:
      'Cette page n’a plus votre photo. Pour interroger les partenaires, relancez la recherche avec elle.',
    answers: 'Réponses des partenaires',
    none: 'Personne de ressemblant',
    notSearched: 'Non interrogé : sa recherche par photo est désactivée',
    nobodyAsked:
      'Aucun partenaire n’a été interrogé : aucun visage n’a été trouvé, ou les partenariats ont pris fin.',
    alike:
      'Pour aller plus loin, faites un signalement avec cette photo, ou ajoutez-la à celui que vous avez. Si l’un concerne une personne trouvée et l’autre une personne disparue, la correspondance apparaîtra sur votre signalement, d’où vous pourrez envoyer une transmission.',
    notAlike:
      'Un partenaire a peut-être quand même la personne, sans photo ou avec une mauvaise. Faites un signalement avec cette photo : il sera aussi comparé à leurs futurs signalements.',
    reportFound: 'Signaler une personne trouvée',
  },
  limits: {
    title: 'Ce que la recherche par photo peut faire, et ses limites',
    suggestion:
      'Un résultat n’est qu’une piste. Des inconnus peuvent se ressembler : c’est à une personne de décider.',
    reliability:
      'Elle est moins fiable pour les photos anciennes. Elle a été testée sur peu de visages africains, et ni sur des enfants ni sur des visages rwandais : elle peut y être moins précise.',
    deleted:
      'Votre photo est supprimée après la recherche. Elle n’est jamais ajoutée à un signalement.',
  },
  model: 'Modèle de reconnaissance : {{model}}',
};
