// Machine-translated. See docs/developer/languages.md.
export default {
  returns_one: '{{count, number}} objet a été rendu à son propriétaire',
  returns_many: '{{count, number}} d’objets ont été rendus à leurs propriétaires',
  returns_other: '{{count, number}} objets ont été rendus à leurs propriétaires',
};
