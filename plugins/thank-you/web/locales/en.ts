const en = {
  returns_one: '{{count, number}} thing is back with its owner',
  returns_other: '{{count, number}} things are back with their owners',
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'thank-you': typeof en;
  }
}

export default en;
