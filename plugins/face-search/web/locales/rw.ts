// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Shakisha ukoresheje ifoto',
  lead: 'Tugereranya isura iri ku ifoto yawe n’amafoto ari mu matangazo y’abantu babuze n’ababonetse.',
  userCard: 'Shakisha isura mu matangazo',
  adminCard: {
    title: 'Tangira gushakisha n’ifoto',
    text: 'Shaka umuntu wabuze ukoresheje ifoto gusa',
  },
  policy: {
    question: 'Ni nde wemerewe gushakisha n’ifoto?',
    hint: 'Ishakisha ribona gusa amatangazo ushakisha yemerewe kubona, kandi ryandikwa mu gitabo cy’igenzura.',
    visitor: 'Abantu bose babona urubuga',
    user: 'Abantu binjiye',
    staff: 'Abakozi bonyine',
    nobody: 'Nta n’umwe',
    nobodyMeans:
      'Ibi bifunga gushakisha n’ifoto. Amakuru y’amasura arasibwa, kandi ihuza ntiryongera kugereranya amasura. Amafoto agumaho, akongera gusomwa nubifungura.',
    save: 'Bika abemerewe gushakisha',
    unsaved: 'Ntibirabikwa.',
    saved: 'Byabitswe.',
  },
  audit: {
    searched: 'Yashakishije n’ifoto',
    'partners.searched': 'Yabajije abafatanyabikorwa n’ifoto',
  },
  start: {
    title: 'Shyiramo ifoto y’uwo muntu',
    hint: 'Ifoto igaragara neza, areba imbere, ni yo nziza, kandi abiri cyangwa atatu aruta imwe. Ifoto y’abantu benshi na yo iremewe: urahitamo isura.',
  },
  samples: {
    title: 'Gerageza ukoresheje imwe muri izi',
    text: 'Ni ibishushanyo, si abantu nyabo. Abafite amazina bari mu matangazo y’iri gerageza, ku yindi shusho. Ishakisha ni irya nyaryo.',
    stranger: 'Utazwi',
    wait: 'Urubuga rw’igerageza rumaze gutangira, ruracyasoma amafoto yarwo. Aya mashusho arakora mu kanya.',
  },
  uploading: 'Turi kohereza ifoto yawe…',
  comparing: 'Turi kugereranya amasura…',
  yourPhoto: 'Ifoto yawe',
  photoNotShown: 'Ifoto yawe ntishobora kwerekanwa hano',
  inReport: 'Mu itangazo',
  another: 'Shakisha n’indi foto',
  addPhoto: 'Ongeraho indi foto y’uwo muntu',
  tooMany: 'Hitamo amafoto y’uwo muntu atarenze {{max}}.',
  photosUsed: 'Twagereranyije amafoto yawe {{number}} icyarimwe.',
  poor: {
    small: 'Isura ni nto cyane ku buryo tutayimenya',
    blurred: 'Isura ntigaragara neza ku buryo tutayimenya',
    dark: 'Isura iri mu mwijima ku buryo tutayimenya',
    nobody: 'Nta muntu twabonye, ariko dukoresheje iyi foto dushobora kutabona umuntu watangajwe.',
    someone: 'Ishakisha rishobora kuba ritamubonye, cyangwa ryerekanye undi muntu.',
  },
  advice: {
    small:
      'Koresha ifoto yafatiwe hafi, cyangwa usabe iy’umwimerere: porogaramu z’ubutumwa zigabanya amafoto.',
    blurred:
      'Koresha ifoto igaragara neza. Niba ufotora ifoto yo ku rupapuro, yirambike ahabona, ufate telefoni hejuru yayo utayinyeganyeza, maze ukande ku isura.',
    dark: 'Koresha ifoto yafashwe ku manywa, urumuri ruri ku isura. Niba ufotora ifoto yo ku rupapuro, yegereze idirishya kandi uzimye furashi.',
  },
  poorInReport: {
    small: 'Isura iri mu itangazo ni nto cyane, ntitwabyemeza.',
    blurred: 'Isura iri mu itangazo ntigaragara neza, ntitwabyemeza.',
    dark: 'Isura iri mu itangazo iri mu mwijima, ntitwabyemeza.',
  },
  onReport: {
    poor: 'Abashakisha n’ifoto bashobora kutabona iri tangazo. Niba bishoboka, rihindure wongeremo ifoto.',
    noFace:
      'Abashakisha n’ifoto ntibashobora kubona iri tangazo. Niba bishoboka, rihindure wongeremo ifoto.',
  },
  picker: {
    title: 'Urashaka nde?',
    hint: 'Twabonye amasura {{count}}. Hitamo imwe.',
    withoutPhoto:
      'Ifoto yawe ntishobora kwerekanwa hano, bityo amasura yahawe nimero uhereye ibumoso ujya iburyo.',
    face: 'Isura ya {{number}}',
  },
  candidates: {
    title: 'Abantu basa na we',
    hint: 'Usa na we kurusha abandi ni we ubanza. Itegereze neza mbere yo gufata umwanzuro.',
    open: 'Fungura itangazo',
    weakTitle: 'Abasa na we gake',
    weakHint:
      'Abakozi bonyine ni bo bababona. Ni andi masura ajya gusa n’iye, kandi amenshi ni ay’abandi bantu.',
  },
  band: { strong: 'Barasa cyane', possible: 'Bashobora kuba basa', weak: 'Basa gake' },
  noFace: {
    title: 'Nta sura yabonetse',
    text: 'Gerageza ifoto igaragara neza, yafatiwe ahabona, aho isura ari nini kandi ireba imbere.',
  },
  nobody: {
    title: 'Nta muntu usa na we',
    text: 'Mu matangazo wemerewe kubona, nta foto isa n’iyi sura. Ashobora kuba yaratangajwe: gerageza indi foto, cyangwa ushakishe izina rye.',
    byName: 'Shakisha izina',
  },
  emptyGallery: {
    title: 'Nta muntu wo kugereranya na we urahaba',
    text: 'Mu matangazo wemerewe kubona, nta na rimwe rifite ifoto y’isura. Tanga irya mbere, abashakisha n’ifoto bazaribona.',
  },
  report: 'Tangaza umuntu wabuze',
  failed: {
    title: 'Gushakisha ntibyarangiye',
    text: 'Habaye ikibazo ku ruhande rwacu. Ibi nta cyo bivuze ku muntu ushaka.',
    retry: 'Ongera ugerageze',
  },
  expired: {
    title: 'Ibyavuye muri iri shakisha ntibikiboneka',
    text: 'Ibisubizo bibikwa isaha imwe, kandi bibonwa n’uwashakishije wenyine.',
  },
  partners: {
    title: 'Abafatanyabikorwa',
    lead: 'Ushobora kubaza {{names}} niba bafite itangazo ry’umuntu usa n’uyu.',
    terms:
      'Umenya gusa uko isura yabo yegereye isa n’iyi, kandi abakozi babo ntibabona ifoto yawe. Igitabo cy’igenzura cya buri mufatanyabikorwa cyandika ko uru rubuga rwabajije.',
    group:
      'Buri sura iri ku mafoto yawe iragereranywa, kandi igisubizo ntikivuga isa n’iyabo. Kubaza ku muntu umwe, shakisha n’ifoto ye wenyine.',
    ask: 'Baza abafatanyabikorwa',
    asking: 'Turabaza abafatanyabikorwa…',
    photoGone: 'Uru rupapuro ntirugifite ifoto yawe. Kubaza abafatanyabikorwa, ongera uyishakishe.',
    answers: 'Ibisubizo by’abafatanyabikorwa',
    none: 'Nta muntu usa na we',
    notSearched: 'Ntihashakishijwe: gushakisha n’ifoto birafunze',
    nobodyAsked:
      'Nta mufatanyabikorwa wabajijwe: nta sura yabonetse, cyangwa ubufatanye bwararangiye.',
    alike:
      'Kugira ngo ukomeze, tanga itangazo ririmo iyi foto, cyangwa uyongere ku ryo ufite. Niba rimwe ari iry’uwabonetse irindi ari iry’uwabuze, ihuza rigaragara ku itangazo ryawe, aho ushobora kohereza dosiye.',
    notAlike:
      'Umufatanyabikorwa ashobora kuba afite uwo muntu, nta foto cyangwa ifoto itagaragara neza. Tanga itangazo ririmo iyi foto: rizagereranywa n’amatangazo yabo azaza nyuma.',
    reportFound: 'Tangaza umuntu wabonetse',
  },
  limits: {
    title: 'Ibyo gushakisha n’ifoto bishobora n’ibyo bidashobora',
    suggestion:
      'Igisubizo ni igitekerezo gusa. Abantu badafitanye isano bashobora gusa, bityo umuntu ni we ugomba kwemeza.',
    reliability:
      'Ntibyizewe cyane ku mafoto ya kera. Byageragejwe ku masura make y’Abanyafurika, ntibyageragezwa ku bana no ku masura y’Abanyarwanda, bityo bishobora kubakoraho nabi kurushaho.',
    deleted: 'Ifoto yawe isibwa nyuma yo gushakisha. Ntiyigera ishyirwa mu itangazo.',
  },
  model: 'Porogaramu imenya amasura: {{model}}',
};
