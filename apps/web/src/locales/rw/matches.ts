// Machine-translated. See docs/developer/languages.md.
export default {
  band: {
    strong: 'Birasa cyane',
    possible: 'Bishobora guhura',
    weak: 'Birasa gake',
  },
  reasons: 'Ibihura',
  doubts: 'Ibidahura',
  title: 'Ibisa n’amatangazo yawe',
  lead: 'Ibi bitangwa na porogaramu, kandi ishobora kwibeshya.',
  more: 'Erekana ibindi bisa',
  forReport: 'Ku itangazo ryawe “{{title}}”',
  confirmed: {
    badge: 'Byemejwe',
    unpublished: 'Irindi tangazo ntiryerekwa rubanda. Abakozi bacu bashobora kugusobanurira.',
    next: 'Vugana n’abakozi bacu ku ntambwe ikurikira. Babwire nimero y’itangazo ryawe:',
  },
  notMine: {
    button: 'Si icyanjye',
    question: 'Uzi neza ko atari icyawe?',
    text: 'Ntikizongera kukwerekwa. Itangazo ryawe rikomeza gufungura.',
  },
};
