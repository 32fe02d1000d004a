// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Signaler un problème',
  question: 'Quel est le problème de ce signalement ?',
  hint: 'Seule notre équipe en est informée.',
  reason: {
    wrong: 'Il est faux ou dépassé',
    scam: 'C’est une arnaque, ou on a demandé de l’argent',
    privacy: 'Il expose quelqu’un ou le met en danger',
    offensive: 'Il est choquant',
    duplicate: 'Il répète un autre signalement',
    other: 'Autre chose',
  },
  text: 'Dites-nous-en plus',
  send: 'Envoyer',
  sent: {
    title: 'Merci',
    text: 'Notre équipe examinera ce signalement. Son auteur ne saura pas qui l’a alertée.',
  },
};
