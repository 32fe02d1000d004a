const notifications = {
  title: 'Notifications',
  withUnread_one: 'Notifications, {{count}} unread',
  withUnread_other: 'Notifications, {{count}} unread',
  empty: 'No notifications',
  unread: 'Unread:',
  markRead: 'Mark all as read',
  more: 'Show older notifications',
  failed: 'Error loading notifications',
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    notifications: typeof notifications;
  }
}

export default notifications;
