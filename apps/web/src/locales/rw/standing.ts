// Machine-translated. See docs/languages.md.
export default {
  merged: {
    title: 'Iri tangazo ryakomatanyijwe n’irindi',
    text: 'Yombi yerekeye umuntu umwe cyangwa ikintu kimwe. Gushakisha birakomereza ku rindi.',
    open: 'Fungura irindi tangazo',
  },
  located: {
    title: 'Umuntu washakishaga yabonetse',
    text: 'Yasabye kutavugishwa. Umuntu mukuru afite uburenganzira bwo guhitamo atyo, bityo ntitwakubwira aho ari. Tuzi ko ibi bitoroshye kwakira.',
  },
  unconfirmed:
    '{{email}} ntirabona amakuru y’iri tangazo. Twayoherereje ihuza ryo kwemeza iyo aderesi.',
};
