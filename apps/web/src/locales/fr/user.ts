// Machine-translated. See docs/developer/languages.md.
export default {
  nav: {
    lost: 'Objets perdus',
    searches: 'Mes recherches',
    found: 'Objets trouvés',
    profile: 'Mon profil',
  },
  menu: {
    open: 'Menu du compte',
  },
  banner: {
    lost: 'Dites-nous qui ou ce que vous cherchez, pour que ceux qui le trouvent sachent à qui s’adresser.',
    found:
      'Quelqu’un est sans doute en train de chercher. Quelques mots de vous peuvent mettre fin à ses recherches.',
  },
  chooser: {
    title: 'Que souhaitez-vous signaler ?',
    none: 'Aucun',
    person: 'Personne',
    document: 'Document',
    other: 'Autre chose',
    close: 'Fermer le formulaire',
    lost: {
      person: 'Quelqu’un a disparu',
      document: 'J’ai perdu une carte d’identité, un passeport ou d’autres papiers',
      other: 'J’ai perdu un téléphone, un sac, des clés ou autre chose',
    },
    found: {
      person: 'J’ai trouvé une personne égarée',
      document: 'J’ai trouvé une carte d’identité, un passeport ou d’autres papiers',
      other: 'J’ai trouvé un téléphone, un sac, des clés ou autre chose',
    },
    ask: { lost: 'Qu’avez-vous perdu ?', found: 'Qu’avez-vous trouvé ?' },
    askWithPeople: { lost: 'Qui ou que cherchez-vous ?', found: 'Qui ou qu’avez-vous trouvé ?' },
  },
  dashboard: {
    deleted: 'Signalements supprimés',
    hello: 'Bonjour, {{name}}',
    helloNoName: 'Bonjour',
    myReports: 'Mes signalements',
    empty: 'Vous n’avez pas encore fait de signalement',
    emptyHint: 'Vos signalements seront gardés ici, où vous pourrez les modifier ou les clore.',
  },
  profile: {
    details: 'Mes informations',
    signedInAs: 'Vous vous connectez avec {{email}}.',
    language: 'Langue des messages que nous vous envoyons',
    save: 'Enregistrer',
    saved: 'Vos informations ont été enregistrées.',
  },
  password: {
    title: 'Changer mon mot de passe',
    lead: 'Cela vous déconnecte aussi de tous vos autres appareils.',
    current: 'Mot de passe actuel',
    submit: 'Changer le mot de passe',
    changed: 'Votre mot de passe a été changé.',
  },
  signIns: {
    title: 'Mes appareils connectés',
    device: '{{browser}} sur {{system}}',
    unknownDevice: 'Appareil inconnu',
    current: 'Cet appareil',
    since: 'Connexion : {{time}}',
    end: 'Déconnecter',
    endOf: 'Déconnecter {{device}}',
    ended: 'Cet appareil a été déconnecté.',
    more: 'Voir plus de connexions',
  },
};
