// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Ibiro by’isuzuma',
  list: 'Ibitegereje',
  position: '{{number}} muri {{total}}',
  previous: 'Ikibanza',
  next: 'Igikurikira',
  open: 'Fungura itangazo',
  stale: 'Uru rutonde rushobora kuba rutagezweho',
  queues: {
    title: 'Imirongo',
    reports: 'Amatangazo',
    matches: 'Amahuza',
    claims: 'Ubusabe',
    tips: 'Amakuru',
    flags: 'Ibibazo',
    calls: 'Abo guhamagara',
    handovers: 'Ategereje ishyikirizwa',
    urgent: 'Ibyihutirwa',
    sightings: 'Aho babonywe',
    partners: 'Abafatanyabikorwa',
  },
  keys: {
    move: 'kwimuka',
    queue: 'guhindura umurongo',
    write: 'kwandika',
    leave: 'gusubira kuri buto',
    spoken:
      'J na K zimuka mu rutonde, naho {{first}} kugeza kuri {{last}} zigahindura umurongo. Buri gikorwa gifite buto yacyo. Escape ikuvana aho wandika.',
    space: 'Space',
    scroll: 'kumanuka',
  },
  views: {
    title: 'Amahuza yerekanwa',
    suggested: 'Ayatanzwe',
    rejected: 'Ayanzwe',
  },
  empty: {
    reports: {
      title: 'Nta tangazo ritegereje isuzuma',
      hint: 'Amatangazo y’abantu babonetse, n’andi agenwa n’amabwiriza y’urubuga, ategerereza hano kugeza abakozi bayatangaje.',
    },
    matches: {
      title: 'Nta huza ritegereje icyemezo',
      hint: 'Amatangazo y’ibyabuze n’ibyabonetse asa agaragara hano. Amahuza adakomeye ari ku ipaji ya buri tangazo.',
    },
    rejected: {
      title: 'Nta huza ryanzwe',
      hint: 'Igihe amatangazo yombi agifunguye, ihuza ryanzwe rishobora kugarurirwa hano.',
    },
    claims: {
      title: 'Nta busabe butegereje abakozi',
      hint: 'Iyo umuntu avuze ko icyatoraguwe ari icye, gihamya ye igaragara hano.',
    },
    tips: {
      title: 'Nta makuru ategereje abakozi',
      hint: 'Amakuru agaragara hano iyo yahagaritswe, cyangwa iyo abakozi bagomba kuyasubiza.',
    },
    flags: {
      title: 'Nta kibazo cyamenyeshejwe',
      hint: 'Buri wese ashobora kumenyesha ikibazo ku itangazo rusange. Abakozi bonyine ni bo babimenya.',
    },
    calls: {
      title: 'Nta muntu utegereje guhamagarwa',
      hint: 'Iyo amakuru y’ingenzi adashobora kohererezwa umuntu, cyangwa bitazwi ko yamugezeho, agaragara hano.',
    },
    handovers: {
      title: 'Nta gitegereje ishyikirizwa',
      hint: 'Itangazo ry’icyabonetse rifite ubusabe bwemewe cyangwa ihuza ryemejwe riguma hano kugeza risojwe.',
    },
    urgent: {
      title: 'Nta dosiye yihutirwa itegereje gufatwa',
      hint: 'Umwana umaze kubura, cyangwa dosiye abakozi bagize iyihutirwa, iguma hano kugeza hagize uyifata.',
    },
    sightings: {
      title: 'Nta makuru y’aho umuntu yabonywe ategereje kugenzurwa',
      hint: 'Iyo umuntu avuze aho yaboneye uwabuze n’igihe yamuboneye, bigaragara hano.',
    },
    partners: {
      title: 'Nta huza ritegereje ku mufatanyabikorwa',
      hint: 'Iyo rimwe mu matangazo yanyu risa n’iryo ku rubuga rw’umufatanyabikorwa, rigaragara hano.',
    },
  },
  reports: {
    child: 'Uyu ni umwana',
    maybeChild: 'Imyaka ntizwi neza, kandi ashobora kuba ari umwana',
    unknown: 'Imyaka ntiyatanzwe, bityo ashobora kuba ari umwana',
  },
  talk: {
    release: {
      question: 'Urohereza ubu butumwa?',
      means:
        'Urundi ruhande ruzashobora gusoma ubutumwa bwose, harimo n’ihuza, nimero cyangwa aderesi birimo.',
      done: 'Bwoherejwe: ubutumwa kuri {{title}}',
    },
    discard: {
      question: 'Urareka ubu butumwa?',
      means: 'Urundi ruhande ntiruzigera rububona. Ibi ntibisubizwa inyuma.',
      done: 'Bwaretswe: ubutumwa kuri {{title}}',
    },
    close: {
      question: 'Urasoza iki kiganiro?',
      means: 'Nta muntu uzongera kucyandikamo. Kiguma ku ipaji y’itangazo.',
      done: 'Cyasojwe: ikiganiro kuri {{title}}',
    },
    reply: { done: 'Cyoherejwe: igisubizo cyawe kuri {{title}}' },
  },
  flags: {
    dismiss: 'Cyirengagize',
    dismissed: 'Cyirengagijwe: ikibazo kuri {{title}}',
    hide: 'Hisha itangazo',
    reasons: {
      wrong: 'Si ukuri cyangwa ryataye igihe',
      scam: 'Uburiganya',
      privacy: 'Ryerekana amakuru bwite',
      offensive: 'Rirakomeretsa',
      duplicate: 'Risubiramo irindi',
      other: 'Ikindi kibazo',
    },
    hideQuestion: 'Urahisha iri tangazo?',
    unlists: 'Rigumana uko ryarangiye, rigahita riva ku rutonde rusange.',
  },
  openClaim: 'Fungura ubusabe',
  gone: 'Iki cyahindutse cyangwa cyavuye ku murongo. Mugenzi wawe ashobora kuba yagikemuye.',
  catchUp: 'Erekana uko bimeze ubu',
  calls: {
    dial: 'Hamagara {{phone}}',
    noName: 'Nta zina ryatanzwe',
    noNumber: 'Nta nimero ya telefoni ihari',
    noNumberHint:
      'Shaka ubundi buryo bwo kumugeraho, nko mu byitonderwa by’itangazo. Niba nta bwo, bireke uvuge impamvu.',
    news: 'Icyo umubwira',
    since: 'Ategereje kuva {{time}}',
    report: 'Itangazo',
    reportGone: 'Itangazo ryarasibwe.',
    email: 'Imeyili, amakuru atagezeho',
    attempts: 'Inshuro byageragejwe',
    note: 'Icyitonderwa kuri iyi nshuro',
    gone: 'Guhamagara ntibigikenewe: mugenzi wawe amaze kubisoza, cyangwa hari amakuru mashya yabisimbuye. Nta kindi cyanditswe.',
    results: {
      reached: 'Yabonetse, yamenyeshejwe',
      'no-answer': 'Ntiyitabye',
      'wrong-number': 'Nimero si yo',
      'given-up': 'Bireke',
    },
    done: {
      reached: 'Yamenyeshejwe: {{name}}',
      'no-answer': 'Ntiyitabye: {{name}} aguma ku rutonde',
      'wrong-number': 'Nimero si yo: {{name}} aguma ku rutonde',
      'given-up': 'Byaretswe: {{name}} ntiyamenyeshejwe',
    },
    giveUp: {
      question: 'Urareka guhamagara?',
      means: '{{name}} ava ku rutonde atamenyeshejwe.',
      reason: 'Kubera iki?',
    },
    check: {
      why: 'Impamvu yo guhamagara',
      title: 'Baza, ariko ntugire icyo umubwira',
      how: 'Ibigo by’itumanaho biha abandi nimero zitagikoreshwa, ni yo mpamvu ufite iyi nimero ubu atahawe iri tangazo. Mubaze uwo yatangiye itangazo, n’ikintu kizwi n’uwaritanze wenyine.',
      same: 'Ni wa muntu: musubize itangazo',
      sameQuestion: 'Kumusubiza itangazo?',
      sameMeans:
        'Uwinjira wese akoresheje {{phone}} azashobora gusoma no guhindura itangazo, no gusoma ubutumwa bwaryo.',
      sameDone: 'Ryasubijwe: {{name}} yongeye kugira itangazo',
      other: 'Ni undi muntu',
      otherQuestion: 'Kutamuha itangazo?',
      otherMeans:
        'Guhamagara birarangira, itangazo rigume ku bakozi. Hanyuma ukure iyi nimero mu itangazo, kugira ngo amakuru yaryo atajya ku muntu utazwi.',
      otherNote: 'Iyi nimero ubu ifitwe n’undi muntu.',
      otherDone: 'Byarangiye: itangazo riguma ku bakozi',
    },
    death: {
      title: 'Fata umwanya, kandi ujyeyo ubwawe niba bishoboka',
      how: 'Banza umenye neza uwo muvugana, kandi ko atari wenyine cyangwa mu nzira. Bivuge mu buryo bwumvikana kandi bwitonze, umubwire n’uwo yakwiyambaza nyuma. Ntusige ubutumwa, kandi ntiwohereze SMS.',
      noNumberHint:
        'Bishobora gusaba kumusura. Shaka mu itangazo no mu byitonderwa byaryo uburyo bwo kumubona.',
      inPerson: 'Yabibwiwe imbonankubone',
      byPhone: 'Yabibwiwe kuri telefoni',
      question: '{{name}} yamenyeshejwe?',
      means:
        'Byandike ari uko amaze kubyumva. Iyo nta wundi usigaye kumenyeshwa, dosiye irasozwa, impuruza rusange ikarangira, n’abatanze itangazo bakabona uko ryarangiye ku ipaji yabo.',
      giveUpMeans:
        '{{name}} ava ku rutonde atamenyeshejwe. Iyo nta wundi usigaye kumenyeshwa, dosiye irasozwa.',
    },
  },
  overdue: 'Amadosiye yakererewe',
};
