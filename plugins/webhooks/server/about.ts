// French and Kinyarwanda are machine-translated. See docs/languages.md.
export const about = {
  name: 'Webhooks',
  description: {
    en: 'Tells your other systems when a report is posted, changed, resolved or removed.',
    fr: 'Prévient vos autres systèmes quand un signalement est publié, modifié, résolu ou retiré.',
    rw: 'Imenyesha izindi sisitemu zawe iyo itangazo ritanzwe, rihinduwe, rikemutse cyangwa rikuweho.',
  },
  whenTurnedOff: {
    en: 'Nothing more is sent, and your other systems will never hear of what changes meanwhile, not even that a report was removed. Nothing is deleted: the endpoints and their logs are kept.',
    fr: 'Plus rien n’est envoyé, et vos autres systèmes ne sauront jamais ce qui a changé entre-temps, pas même le retrait d’un signalement. Rien n’est supprimé : les destinations et leurs journaux sont conservés.',
    rw: 'Nta kindi cyoherezwa, kandi izindi sisitemu zawe ntizizamenya ibihinduka hagati aho, ndetse n’itangazo ryakuweho. Nta gisibwa: aho byoherezwa n’amateka yaho biragumaho.',
  },
};
