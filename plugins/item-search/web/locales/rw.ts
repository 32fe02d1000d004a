// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Shaka ikintu',
  lead: 'Gisobanure mu magambo yawe. Dushaka ibintu bisa na cyo, n’ubwo byaba byaranditswe mu yandi magambo.',
  card: 'Ukoresheje ibisobanuro byawe',
  words: 'Gisa gite?',
  hint: 'Urugero: black leather wallet. Icyongereza ni cyo gikora neza.',
  search: 'Shakisha',
  orPhoto:
    'Cyangwa ukoreshe ifoto yacyo cyangwa iy’igisa na cyo. Ifoto isibwa nyuma yo gushakisha.',
  among: 'Shakira mu',
  directions: {
    found: 'Ibyatoraguwe',
    lost: 'Ibyatakaye',
  },
  searching: 'Turi gushakisha…',
  results: 'Ibisa cyane mbere',
  none: {
    title: 'Nta gisa na cyo kirahagera',
    text: 'Gitangaze, uzamenyeshwe igihe hari igisa na cyo kizanywe.',
    report: 'Tangaza ikintu',
  },
  unavailable: {
    title: 'Ubu buryo bwo gushakisha ntibuboneka hano',
    keywords: 'Shakisha ukoresheje amagambo',
  },
  byMeaning: {
    title: 'Urashaka ikintu?',
    text: 'Shakisha ukurikije igisobanuro, ubone n’andi magambo acyita',
  },
};
