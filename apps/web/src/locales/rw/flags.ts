// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Menyesha ikibazo',
  question: 'Iri tangazo rifite ikihe kibazo?',
  hint: 'Bimenyeshwa abakozi bacu gusa.',
  reason: {
    wrong: 'Si ukuri cyangwa ryataye igihe',
    scam: 'Ni uburiganya, cyangwa hari uwasabye amafaranga',
    privacy: 'Rimena ibanga ry’umuntu cyangwa rimushyira mu kaga',
    offensive: 'Rirasesereza',
    duplicate: 'Risubiramo irindi tangazo',
    other: 'Ikindi',
  },
  text: 'Dusobanurire',
  send: 'Ohereza',
  sent: {
    title: 'Murakoze',
    text: 'Abakozi bacu bazasuzuma iri tangazo. Uwaritanze ntabwirwa uwabimenyesheje.',
  },
};
