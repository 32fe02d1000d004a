// Machine-translated. See docs/developer/languages.md.
export default {
  about: {
    title: 'À propos de {{portal}}',
    fallback:
      '{{portal}} permet de signaler des personnes disparues, des documents et des objets perdus, et de dire ce que vous avez trouvé.\n\nTout le monde peut consulter les signalements publics. Avec un compte gratuit, vous pouvez faire le vôtre, le tenir à jour et le clore une fois la recherche terminée.',
    fallbackWithoutPeople:
      '{{portal}} permet de signaler ce que vous avez perdu, et de dire ce que vous avez trouvé.\n\nTout le monde peut consulter les signalements publics. Avec un compte gratuit, vous pouvez faire le vôtre, le tenir à jour et le clore une fois la recherche terminée.',
  },
  features: {
    lead: 'Des moyens de rapprocher ce qui a disparu de ce qui a été trouvé.',
  },
  team: {
    lead: 'Les personnes qui font vivre {{portal}}.',
    empty: 'L’équipe ne s’est pas encore présentée',
    emptyHint: 'Vous pouvez tout de même lui écrire. Les messages vont au personnel de ce portail.',
  },
  accessibility: {
    lead: 'Chacun doit pouvoir demander de l’aide ici, sur n’importe quel appareil.',
    using: {
      title: 'Utiliser ce site',
      text: 'Tout fonctionne au clavier. Le premier lien de chaque page mène à son contenu, et Échap ferme une boîte de dialogue.\nLes pages tiennent sur un petit téléphone sans défilement latéral, et vous pouvez zoomer.\nChaque champ a un libellé, et les erreurs sont expliquées en toutes lettres.\nLes animations s’arrêtent si votre appareil demande moins de mouvement.\nLa vidéo ne démarre que si vous la lancez, et ses étapes sont écrites à côté.',
    },
    testing: {
      title: 'Comment il est testé',
      text: 'Des tests automatiques vérifient les pages selon celles des règles WCAG 2.2, niveau AA, qu’un logiciel peut contrôler.\nCes tests laissent passer certains obstacles. Le site n’a pas fait l’objet d’un audit indépendant, ni de tests avec des utilisateurs de lecteurs d’écran.',
    },
    limits: {
      title: 'Limites connues',
      text: 'Les photos envoyées n’ont pas d’autre description que leur signalement.\nLes textes en français et en kinyarwanda sont traduits automatiquement, et la vidéo montre des écrans en anglais.\nLes formulaires ont besoin de JavaScript. La page d’accueil, les signalements et la version texte fonctionnent sans.',
    },
    help: {
      title: 'Si quelque chose vous bloque',
      text: 'Dites-nous de quelle page il s’agit, et ce que vous vouliez faire.\nNotre équipe peut faire un signalement pour vous si vous ne pouvez pas utiliser les formulaires.',
    },
  },
  privacy: {
    lead: 'Ce que ce site fait de ce que vous lui confiez. Pour toute autre question, adressez-vous à {{portal}}, qui le gère.',
    reports: {
      title: 'Vos signalements',
      text: 'Tout le monde peut lire un signalement public et en partager le lien. Le personnel voit chaque signalement en entier.\nVotre nom de contact et votre numéro sont réservés à vous et au personnel. Les autres ne voient votre e-mail que si vous choisissez de l’afficher.\nQuiconque peut lire un signalement en lit aussi le commentaire : n’y écrivez rien de privé.',
      person: 'Le champ de la date de naissance n’est pas public.',
      document:
        'La photo d’un document est floutée pour tous, sauf l’auteur du signalement et le personnel.\nLe champ du numéro d’un document n’est pas public.',
    },
    found: {
      title: 'Les personnes trouvées',
      text: 'Le personnel vérifie le signalement d’une personne trouvée avant que le public le voie.\nUn enfant trouvé, ou une personne d’âge inconnu, n’est montré que si le personnel le décide.\nLe lieu exact où une personne a été trouvée est réservé à l’auteur du signalement et au personnel.',
    },
    photoSearch: {
      title: 'Recherche par photo',
      text: 'Les visages des signalements de personnes en cours ou à vérifier sont convertis en nombres, pour comparer les photos.\nUne recherche ne porte que sur les signalements que son auteur peut voir, et chaque recherche est journalisée.\nLa photo de votre recherche est supprimée dès la fin de celle-ci, et le résultat au bout d’une heure.\nRien n’est déduit d’une photo sur l’origine, le sexe ou l’âge.\nLa recherche peut se tromper. On sait que ce type de logiciel est moins fiable pour les visages africains et les enfants. Une personne peut être ici même si la recherche ne trouve rien.',
    },
    matching: {
      title: 'Correspondances',
      text: 'Un logiciel compare les signalements de perte et de découverte, et propose des correspondances. Il peut se tromper, et une personne décide.\nLes signalements de personnes et de documents peuvent aussi être comparés à ceux d’organisations partenaires sur cette plateforme. Leur personnel apprend seulement qu’une correspondance est possible, tant que le nôtre n’a pas choisi les détails à transmettre. Vos coordonnées ne sont pas transmises. Vous pouvez demander à notre personnel d’en exclure votre signalement.',
      person:
        'Seul le personnel voit une correspondance entre personnes tant qu’il ne l’a pas confirmée.\nUn adulte localisé peut refuser tout contact. L’auteur du signalement en est informé, sans savoir où il se trouve.',
    },
    messages: {
      title: 'Messages et demandes',
      text: 'Le personnel peut lire tous les messages et demandes envoyés par ce site.\nUn message sur un signalement va à son auteur ou au personnel. L’auteur reçoit votre texte et le nom que vous donnez, mais pas votre e-mail ni votre numéro. Une demande de restitution porte le nom de votre compte.\nUn problème que vous signalez ne va qu’au personnel.\nLe personnel lit d’abord un message qui contient un lien, un numéro ou une adresse e-mail, ou qui parle d’argent.\nSi vous écrivez sans compte, vous recevez un lien privé. Quiconque le possède peut lire la conversation et y écrire.\nLors d’une remise, le nom du destinataire et la vérification faite sont enregistrés.',
      person: 'Un message sur une personne trouvée ne va qu’au personnel.',
    },
    alerts: {
      title: 'Alertes',
      text: 'Nous vous informons des correspondances, messages, demandes et changements de vos signalements, ici et par e-mail.\nVous pouvez désactiver chaque type dans votre profil, ou par le lien au bas d’un e-mail.\nSi un signalement désigne un autre contact, celui-ci n’en reçoit les nouvelles qu’après avoir accepté, ou si le personnel a saisi son adresse.',
    },
    keeping: {
      title: 'Durées de conservation',
      text: 'Vous pouvez modifier, masquer ou supprimer vos signalements.\nUn signalement résolu reste affiché 14 jours.\nUn signalement en cours peut expirer au bout d’un certain temps. Nous vous prévenons avant, et vous pouvez le prolonger.\nUn signalement supprimé peut être rétabli pendant 30 jours. Il est ensuite effacé, avec ses photos.\nDans votre profil, vous pouvez télécharger vos données et effacer votre compte avec vos signalements.\nLes connexions et les modifications sont journalisées, sans les valeurs saisies.',
      person:
        'Le signalement résolu d’un enfant, ou d’une personne qui refuse le contact, quitte aussitôt les listes publiques.',
    },
    device: {
      title: 'Sur votre appareil',
      text: 'Des cookies gardent votre connexion, lient à votre navigateur le code reçu et retiennent votre langue.\nUn signalement ou un message pas encore envoyé est gardé en brouillon dans votre navigateur.\nUn signalement envoyé sans connexion attend dans la boîte d’envoi de votre navigateur, avec ses photos, jusqu’à son envoi ou sa suppression. Son nom, sa référence et son éventuel lien privé y restent ensuite 7 jours. Votre navigateur garde aussi les formulaires et le compte connecté, pour les ouvrir hors ligne.\nSi vous écrivez au sujet d’un signalement sans vous connecter, votre navigateur garde le lien privé 30 jours. Vous pouvez le retirer sur la page de ce signalement.\nLes pages ne chargent rien d’autres sites, et n’ont ni publicité ni traceurs.',
    },
    texts: {
      title: 'Votre numéro et les SMS',
      text: 'Nous envoyons par SMS les codes de connexion et les nouvelles importantes au numéro de votre compte ou de votre signalement.\nNotre service d’envoi et l’opérateur mobile voient votre numéro et le SMS.\nQuiconque tient votre téléphone peut lire un SMS. Il ne contient donc rien de ce qui a été saisi dans un signalement. Il peut contenir un code de retrait.\nLe lien d’un SMS de nouvelles permet d’arrêter ces SMS. Vous pouvez aussi désactiver chaque type dans votre profil.\nNous gardons 30 jours une trace de chaque SMS : le numéro, le signalement, l’heure et s’il est arrivé, mais pas son texte.',
      person:
        'Un SMS ne dit jamais qu’une personne a été retrouvée.\nUn numéro peut changer de mains. Après 90 jours sans code, il n’ouvre plus à lui seul les anciens signalements de personnes : le personnel vérifie d’abord.',
    },
  },
};
