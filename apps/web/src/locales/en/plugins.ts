const plugins = {
  title: 'Plugins',
  none: 'No plugins are installed',
  unknown: 'This plugin is not installed',
  on: 'On',
  off: 'Off',
  setUp: 'Set up',
  health: { ok: 'Healthy', working: 'Working', degraded: 'Needs attention' },
  turnOff: {
    question: 'Turn off “{{name}}”?',
    usual:
      'Its pages and its work stop, and its search data and uploads are deleted. Its settings are kept.',
    action: 'Turn off',
  },
  settings: 'Settings',
  noSettings: 'There is nothing to set up.',
  onToUse: 'Turn it on to set it up.',
  needsSettings: 'Fill this in first. The plugin turns on when you save.',
  saved: 'Saved.',
  savedAndOn: 'Saved and turned on.',
  choose: 'Choose one',
  secret: {
    hidden: 'Once saved, it is never shown again.',
    kept: 'One is saved. Leave this empty to keep it.',
    remove: 'Remove the saved “{{label}}”',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    plugins: typeof plugins;
  }
}

export default plugins;
