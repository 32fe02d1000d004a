// Machine-translated. See docs/developer/languages.md.

export default {
  office: 'Ibiro',
  all: 'Ibiro byose',
  none: 'Nta biro',
  closed: '{{name}} (byafunzwe)',
};
