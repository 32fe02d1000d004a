// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Votre signalement',
  sentTitle: 'Nous avons reçu votre signalement',
  reference: 'Votre référence',
  referenceHint: 'Donnez-la quand vous appelez ou venez nous voir.',
  details: 'Ce que dit le signalement',
  signIn: 'Se connecter',
  signUp: 'Créer un compte',
  state: {
    pending: 'Notre équipe le vérifie d’abord. D’ici là, personne d’autre ne peut le trouver ici.',
    open: 'Notre équipe l’a vérifié, et il est ouvert.',
    public: 'Tout le monde peut le trouver dans les listes.',
    merged:
      'La même chose a été signalée deux fois : notre équipe a donc fusionné les deux signalements.',
  },
  meanwhile: {
    title: 'Que faire de ce que vous avez trouvé',
    text: 'Gardez-le en lieu sûr, ou apportez-le dès maintenant à notre équipe. Si son propriétaire est retrouvé, nous vous contacterons. Ne le donnez pas à quelqu’un qui dit seulement que c’est le sien.',
  },
  link: {
    title: 'Votre lien privé',
    hint: 'Gardez-le pour suivre votre signalement. Toute personne qui l’a peut lire tout le signalement et le retirer. Sur un téléphone partagé, il reste dans l’historique du navigateur.',
    copy: 'Copier le lien',
    share: 'Me l’envoyer',
  },
  confirm: {
    phoneTitle: 'Confirmez votre numéro',
    phoneText:
      'Confirmez le {{phone}} pour modifier votre signalement et voir ses correspondances. Cela vous connecte sur ce téléphone. Vous pouvez passer cette étape : votre signalement compte quand même.',
    textMe: 'Recevoir un code par SMS',
    skip: 'Plus tard',
    done: 'Votre numéro est confirmé.',
    otherTitle: 'Pour le modifier et voir les correspondances',
    emailText:
      'Créez un compte avec {{email}} : le signalement le rejoindra. Si vous en avez déjà un, ouvrez le lien envoyé à cette adresse, puis connectez-vous.',
    emailConfirmed: 'Connectez-vous avec {{email}}, ou créez un compte avec cette adresse.',
    staffTitle: 'Pour le modifier',
    otherAccount: 'Ce signalement n’est pas dans le compte auquel vous êtes connecté.',
    staffText: 'Contactez notre équipe et donnez la référence {{reference}}.',
  },
  takeBack: {
    button: 'Retirer ce signalement',
    question: 'Retirer ce signalement ?',
    means:
      'Il disparaît des listes et des recherches, toute demande ou correspondance prend fin, et ce lien cesse de fonctionner.',
    action: 'Le retirer',
    done: 'Votre signalement a été retiré',
  },
  dead: {
    title: 'Ce lien n’ouvre aucun signalement',
    text: 'Le lien est peut-être incomplet, ou le signalement a été retiré ou supprimé. S’il a rejoint votre compte, vous l’y trouverez une fois connecté.',
  },
  desk: {
    title: 'Que dit le document ?',
    reading: {
      none: 'Il ne peut correspondre que par son nom ou son numéro. Ils sont enregistrés à la publication.',
      busy: 'Lecture de la photo… Vous pouvez saisir en attendant.',
      read: 'Le logiciel peut mal lire. Comparez chaque valeur à la photo avant de publier.',
      nothing: 'Rien n’a pu être lu avec certitude. Saisissez ce que vous voyez.',
      failed: 'La photo n’a pas pu être lue pour le moment. Saisissez ce que vous voyez.',
    },
    suggested: 'Suggéré d’après la photo',
    enter: 'publier',
    blankQuestion: 'Le publier sans nom ni numéro ?',
    blankMeans:
      'Tant que personne n’en ajoute, il ne peut correspondre à aucune perte, et son propriétaire ne peut pas le trouver par son nom.',
  },
};
