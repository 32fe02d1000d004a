// Machine-translated. See docs/developer/languages.md.
export default {
  takenOver: {
    title: 'Abakozi ni bo babikurikirana ubu',
    text: 'Murakoze kubitangaza. Niba ushaka guhindura cyangwa gukuraho itangazo, bisabe abakozi bacu.',
  },
  merged: {
    title: 'Iri tangazo ryakomatanyijwe n’irindi',
    text: 'Yombi yerekeye ikibazo kimwe. Gushakisha birakomereza ku rindi.',
    open: 'Fungura irindi tangazo',
  },
  located: {
    title: 'Umuntu washakishaga yabonetse',
    text: 'Yasabye kutavugishwa. Umuntu mukuru afite uburenganzira bwo guhitamo atyo, bityo ntitwakubwira aho ari. Tuzi ko ibi bitoroshye kwakira.',
  },
  unconfirmed:
    '{{email}} ntirabona amakuru y’iri tangazo. Twayoherereje ihuza ryo kwemeza iyo aderesi.',
  forStaff: {
    title: 'Ku bakozi gusa',
    text: 'Rubanda ibona umuntu wabonetse ari uko abakozi batangaje itangazo. Uko byagenda kose rigereranywa n’abantu babuze.',
  },
  urgent: {
    title: 'Iri tangazo ririhutirwa',
    text: 'Riza mbere y’andi, kandi tumenyesha abakozi bacu kugeza umwe muri bo arifashe.',
  },
  deceased: {
    title: 'Twifatanyije namwe mu kababaro',
    text: 'Gushakisha byarangiye. Abakozi bacu bahari igihe cyose mwashaka kuganira.',
  },
  transferred: {
    title: 'Iki kibazo cyoherejwe ahandi',
    text: 'Hano cyafunzwe. Abakozi bacu bashobora kukubwira uwo wabaza guhera ubu.',
  },
  restricted: 'Mu bakozi, abavuzwe amazina ni bo bonyine babona iyi dosiye.',
  closed: 'Iri tangazo ryarafunzwe.',
  record: { condition: 'Uko ameze', facility: 'Ikigo kimufite', consent: 'Uwemeye ko ashakishwa' },
  condition: {
    well: 'Ameze neza',
    injured: 'Yakomeretse',
    unconscious: 'Yataye ubwenge',
    deceased: 'Yitabye Imana',
  },
  hiddenReason: 'Impamvu yatanzwe n’abakozi: {{reason}}',
};
