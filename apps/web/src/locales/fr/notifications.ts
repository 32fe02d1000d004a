// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Notifications',
  withUnread_one: 'Notifications, {{count}} à lire',
  withUnread_many: 'Notifications, {{count}} à lire',
  withUnread_other: 'Notifications, {{count}} à lire',
  empty: 'Aucune notification',
  unread: 'Non lue :',
  markRead: 'Tout marquer comme lu',
  more: 'Voir les notifications plus anciennes',
  failed: 'Le chargement des notifications a échoué',
};
