export default {
  users: {
    title: 'All users',
    empty: 'No users found.',
    error: 'Error: {{message}}',
    anyRole: 'Any role',
    roles: { user: 'User', staff: 'Staff', admin: 'Admin' },
    rolesHint:
      'Users manage their own reports. Staff manage every report and message. Admins also manage accounts and settings.',
    changeRole: 'Change role',
    roleChanged: 'The role has been changed.',
    deleteWarning:
      'A deleted account cannot be restored. Its reports stay, for staff to manage. The register and the audit log no longer name it: to keep a clerk’s name in them, disable the account instead.',
    deleted: 'User has been deleted successfully',
    login: 'Email or number',
  },
} as const;
