// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
export const about = {
  name: 'Webhooks',
  description: {
    en: 'Tells your other systems when a report is posted, changed, resolved or removed.',
    fr: 'Prévient vos autres systèmes quand un signalement est publié, modifié, résolu ou retiré.',
    rw: 'Imenyesha izindi sisitemu zawe iyo itangazo ritanzwe, rihinduwe, rikemutse cyangwa rikuweho.',
  },
  whenTurnedOff: {
    en: 'Nothing more is sent, and your other systems will not hear of what changes meanwhile. Turning it on again tells them which reports were removed, except those that were erased. Nothing is deleted: the endpoints and their logs are kept.',
    fr: 'Plus rien n’est envoyé, et vos autres systèmes ne sauront pas ce qui change entre-temps. À la réactivation, ils apprennent quels signalements ont été retirés, sauf ceux qui ont été effacés. Rien n’est supprimé : les destinations et leurs journaux sont conservés.',
    rw: 'Nta kindi cyoherezwa, kandi izindi sisitemu zawe ntizizamenya ibihinduka hagati aho. Niwongera kuyifungura, zizamenyeshwa amatangazo yakuweho, uretse ayasibwe burundu. Nta gisibwa: aho byoherezwa n’amateka yaho biragumaho.',
  },
};
