// Machine-translated. See docs/languages.md.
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
  },
  keys: {
    move: 'kwimuka',
    queue: 'guhindura umurongo',
    write: 'kwandika',
    leave: 'gusubira kuri buto',
    spoken:
      'J na K zimuka mu rutonde, naho 1 kugeza kuri 5 zigahindura umurongo. Buri gikorwa gifite buto yacyo. Escape ikuvana aho wandika.',
    space: 'Space',
    scroll: 'kumanuka',
  },
  views: {
    title: 'Amahuza yerekanwa',
    suggested: 'Ayatanzwe',
    confirmed: 'Ategereje ishyikirizwa',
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
    confirmed: {
      title: 'Nta huza ritegereje ishyikirizwa',
      hint: 'Ihuza ryemejwe riguma hano kugeza amatangazo yaryo asojwe.',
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
  },
  reports: {
    publish: 'Tangaza',
    published: 'Ryatangajwe: {{title}} ({{audience}})',
    hide: 'Hisha',
    hideQuestion: 'Urahisha iri tangazo?',
    hideMeans:
      '“{{title}}” rivanwa ku rutonde, mu ishakisha no mu mahuza, kandi uwaritanze arabimenyeshwa. Abakozi bashobora kongera kurifungurira ku ipaji yaryo.',
    hidden: 'Ryahishwe: {{title}}',
    child: 'Uyu ni umwana',
    unknown: 'Imyaka ntiyatanzwe, bityo ashobora kuba ari umwana',
    childAdvice:
      'Rekera iri tangazo abakozi gusa, keretse ufite impamvu ifatika. Umuntu utazwi ashobora kurikoresha yiyita uwo mu muryango. Uko byagenda kose rigereranywa n’abantu babuze.',
    childQuestion: 'Urereka umwana abatari abakozi?',
    childMeans: 'Izina n’amafoto bya {{title}} bizabonwa na: {{audience}}.',
  },
  talk: {
    release: {
      question: 'Urohereza ubu butumwa?',
      means:
        'Urundi ruhande ruhita rubona ubutumwa bwose, harimo na linki, nimero cyangwa aderesi birimo.',
      done: 'Bwoherejwe: ubutumwa kuri {{title}}',
    },
    discard: {
      question: 'Urareka ubu butumwa?',
      means: 'Urundi ruhande ntiruzigera rububona. Ibi ntibisubizwa inyuma.',
      done: 'Bwaretswe: ubutumwa kuri {{title}}',
    },
    approve: {
      question: 'Uremera ubu busabe?',
      means: 'Ugisaba ahita amenyeshwa, agahabwa kode yo gufata. Ibyo wanditse bijyana na yo.',
      done: 'Bwemewe: ubusabe bwa {{title}}',
    },
    reject: {
      question: 'Uranga ubu busabe?',
      means:
        'Ugisaba ahita amenyeshwa, kandi aba akoresheje imwe mu nshuro yemerewe. Ibyo wanditse bijyana na byo. Ibi ntibisubizwa inyuma.',
      done: 'Bwanzwe: ubusabe bwa {{title}}',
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
  },
};
