// Machine-translated. See docs/developer/languages.md.
export default {
  search: 'Shakisha ahantu',
  searchHint: 'Andika izina, ibindi turabyuzuza. Ongeraho urwego rwo hejuru ubone ibisubizo bike.',
  searchFailed: 'Gushakisha ntibiri gukora ubu. Andika aho hantu mu myanya iri hasi.',
  nothingFound: 'Aho hantu ntituhazi. Handike mu myanya iri hasi.',
};
