// Machine-translated. See docs/developer/languages.md.
export default {
  users: {
    title: 'Utilisateurs',
    empty: 'Aucun utilisateur trouvé.',
    error: 'Erreur : {{message}}',
    anyRole: 'Tous les rôles',
    roles: {
      user: 'Utilisateur',
      staff: 'Personnel',
      admin: 'Administrateur',
    },
    rolesHint:
      'Les utilisateurs gèrent leurs signalements. Le personnel gère tous les signalements et messages. Les administrateurs gèrent aussi les comptes et les paramètres.',
    changeRole: 'Changer le rôle',
    roleChanged: 'Le rôle a été changé.',
    deleteWarning:
      'Un compte supprimé ne peut pas être rétabli. Ses signalements restent, gérés par le personnel. Le registre et le journal d’audit ne le nomment plus : pour y garder le nom d’un agent, désactivez plutôt le compte.',
    deleted: 'Le compte a été supprimé',
    login: 'E-mail ou numéro',
  },
};
