// Machine-translated. See docs/developer/languages.md.
export default {
  entry: 'Essayer par USSD',
  title: 'Sur un téléphone simple',
  lead: 'Sans Internet, on compose un code court. Ce téléphone dessiné affiche le même menu, avec les données de la démo.',
  onlyInDemo: 'Cette page n’existe que dans la démo',
  home: 'Aller à l’accueil',
  phone: 'Numéro de ce téléphone',
  phoneHint:
    'Changez-le pour être quelqu’un d’autre. Tout le monde le peut ici : n’utilisez pas un vrai numéro.',
  handset: {
    name: 'Téléphone',
    screen: 'Écran',
    idle: 'Appuyez sur Appel pour ouvrir le menu.',
    answer: 'Votre réponse',
    dial: 'Appel',
    send: 'Envoi',
    erase: 'Effacer',
    end: 'Fin',
  },
  ideas: {
    title: 'Un parcours à essayer',
    report:
      'Signalez un document trouvé. Inventez un nom et un numéro d’au moins 8 chiffres. Pour les lettres, écrivez dans le champ de réponse.',
    publish: 'Connectez-vous comme membre de l’équipe et publiez le signalement.',
    claim: 'Changez le numéro de ce téléphone. Cherchez le document et réclamez-le.',
    state:
      'Acceptez la demande comme membre de l’équipe. Rappelez depuis le numéro qui a réclamé : « Suivre mon signalement » affiche le code de retrait.',
  },
  gateway: {
    title: 'Relier votre passerelle',
    text: 'Louez un code USSD auprès d’une passerelle comme Africa’s Talking, et donnez-lui cette adresse de rappel.',
    address: 'Adresse de rappel',
    hint: 'Remplacez SECRET par votre secret.',
    private: 'Ce portail est privé : le menu invite seulement à utiliser le site.',
  },
};
