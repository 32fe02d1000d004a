const demo = {
  title: 'Try the demo, with no password',
  user: {
    button: 'Enter as a member of the public',
    hint: 'Report a loss, and follow its matches.',
  },
  staff: { button: 'Enter as staff', hint: 'Review reports, and hand things back.' },
  admin: { button: 'Enter as an admin', hint: 'Also change the look, the forms and the accounts.' },
  changed:
    'Someone has changed or closed the demo account {{email}}, so this button no longer opens it. Try another role.',
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    demo: typeof demo;
  }
}

export default demo;
