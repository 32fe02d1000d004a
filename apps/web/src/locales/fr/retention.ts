// Machine-translated. See docs/developer/languages.md.
export default {
  expiresOn: 'Ce signalement expire le {{date}}, sauf s’il est prolongé.',
  renew: 'Prolonger',
  renewed: 'Prolongé.',
  deleted: {
    title: 'Signalements supprimés',
    lead: 'Un signalement supprimé peut être rétabli pendant 30 jours, sans les demandes qui ont pris fin avec lui. Il est ensuite effacé, avec ses photos.',
    empty: 'Aucun signalement supprimé',
    more: 'Afficher plus',
    until: 'Peut être rétabli jusqu’au {{time}}',
    restore: 'Rétablir',
    restored: 'Le signalement est rétabli.',
    erase: 'Effacer maintenant',
    question: 'Effacer {{reference}} définitivement ?',
    warning:
      'Ses photos, ses messages, son historique et ses doublons fusionnés sont effacés aussi. C’est irréversible.',
    erased: 'Effacé.',
  },
  myData: {
    title: 'Mes données',
    lead: 'Téléchargez tout ce que ce portail détient sur vous, ou faites-le effacer.',
    download: 'Télécharger mes données',
    erase: 'Supprimer mon compte',
    question: 'Supprimer votre compte ?',
    warning:
      'Votre compte, vos signalements, vos photos et vos messages sont effacés définitivement. Plus personne ne cherchera ce que vous avez signalé, même une personne disparue.',
    warningWithoutPeople:
      'Votre compte, vos signalements, vos photos et vos messages sont effacés définitivement. Plus personne ne cherchera ce que vous avez signalé.',
    stays: 'Un signalement pris en charge par le personnel reste, sans votre nom.',
    confirm: 'Tout effacer',
    done: 'Votre compte a été effacé.',
  },
};
