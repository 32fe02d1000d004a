// Machine-translated. See docs/developer/languages.md.
export default {
  search: 'Shakisha ahantu',
  searchHint: 'Andika izina, ibindi turabyuzuza. Ongeraho urwego rwo hejuru ubone ibisubizo bike.',
  searchFailed: 'Gushakisha ntibiri gukora ubu. Andika aho hantu mu myanya iri hasi.',
  cleared: 'Ahantu hahindutse, bityo ibi byasibwe: {{names}}.',
  undo: 'Subira ahantu ha mbere',
  nothingFound: 'Aho hantu ntituhazi. Handike mu myanya iri hasi.',
};
