// Machine-translated. See docs/developer/languages.md.

export default {
  office: 'Bureau',
  all: 'Tous les bureaux',
  none: 'Aucun bureau',
  closed: '{{name}} (fermé)',
};
