// Machine-translated. See docs/developer/languages.md.
export default {
  setup: {
    title: 'Mu igenamiterere rya Kannel',
    text: 'Ongera iyi mirongo muri kannel.conf, wongere utangize Kannel. Itarimo, Kannel ikata SMS ndende kandi ntitange ibisubizo. Raporo z’uko SMS zageze ntizikeneye aderesi hano: buri SMS ijyana iyayo.',
    secret:
      'Umurongo wa nyuma urimo urufunguzo rw’ibanga. Urufite ashobora guhagarika SMS zijya kuri nimero iyo ari yo yose.',
  },
  key: {
    replace: 'Simbuza urufunguzo',
    question: 'Gusimbuza urufunguzo?',
    consequence:
      'Urufunguzo rwa kera ruhita rureka gukora. Ibisubizo nka STOP biratakara kugeza Kannel ibonye umurongo wa nyuma mushya.',
    done: 'Urufunguzo rwasimbujwe. Koporora umurongo wa nyuma mushya muri Kannel.',
  },
  test: {
    title: 'Gerageza',
    text: 'Ohereza igerageza kuri telefoni yawe, urebe niba bigaragara ko ryagezeyo.',
    link: 'Ohereza igerageza',
  },
  audit: {
    'key.replaced': 'Yasimbuje urufunguzo rw’ibisubizo bya Kannel',
  },
};
