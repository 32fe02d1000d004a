// Machine-translated. See docs/languages.md.
export default {
  band: {
    strong: 'Birasa cyane',
    possible: 'Bishobora guhura',
    weak: 'Birasa gake',
  },
  reasons: 'Ibihura',
  doubts: 'Ibidahura',
};
