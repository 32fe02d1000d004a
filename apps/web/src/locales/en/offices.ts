const offices = {
  office: 'Office',
  all: 'All offices',
  none: 'No office',
  closed: '{{name}} (closed)',
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    offices: typeof offices;
  }
}

export default offices;
