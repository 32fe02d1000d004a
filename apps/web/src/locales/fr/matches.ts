// Machine-translated. See docs/languages.md.
export default {
  band: {
    strong: 'Forte ressemblance',
    possible: 'Ressemblance possible',
    weak: 'Faible ressemblance',
  },
  reasons: 'Ce qui concorde',
  doubts: 'Ce qui ne concorde pas',
};
