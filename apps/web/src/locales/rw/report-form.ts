// Machine-translated. See docs/developer/languages.md.
export default {
  presets: {
    reportform: {
      title: 'Tangaza umuntu wabuze',
      sending: 'Biri koherezwa…',
      sent: 'Itangazo ryawe ryoherejwe neza.',
      failed: 'Kohereza ifishi ntibyakunze. Ongera ugerageze nyuma.',
    },
    lostform: {
      title: 'Tangaza icyangombwa cyatakaye',
      sending: 'Biri koherezwa…',
      sent: 'Icyangombwa cyatangajwe neza.',
      failed: 'Gutangaza icyangombwa cyatakaye ntibyakunze: {{status}}',
    },
    foundperson: {
      title: 'Tangaza umuntu wabonetse',
      sending: 'Biri koherezwa…',
      sent: 'Itangazo ryawe ryoherejwe neza.',
      failed: 'Kohereza ifishi ntibyakunze. Ongera ugerageze.',
    },
    founddoc: {
      title: 'Tangaza icyangombwa cyatoraguwe',
      sending: 'Biri koherezwa…',
      sent: 'Icyangombwa cyatangajwe neza',
      failed: 'Gutangaza icyangombwa ntibyakunze',
    },
    other: {
      title: 'Tangaza ikintu',
      sending: 'Biri koherezwa…',
      sent: 'Itangazo ryawe ryoherejwe neza.',
      failed: 'Kohereza ifishi ntibyakunze. Ongera ugerageze.',
    },
  },
  form: {
    lead: 'Andika ibyo uzi. Ushobora kuzabyongeraho cyangwa kubihindura nyuma.',
    reviewedFirst:
      'Abakozi babanza gusuzuma iri tangazo n’ibirihindutseho byose, mbere y’uko abandi baribona.',
    restored: 'Twabitse ibyo wari wujuje.',
    discard: 'Tangira bundi bushya',
    about: {
      person: 'Ibyerekeye umuntu',
      document: 'Ibyerekeye icyangombwa',
      item: 'Ibyerekeye ikintu',
    },
    photos: {
      person: 'Ifoto y’umuntu',
      document: 'Ifoto y’icyangombwa',
      item: 'Amafoto',
    },
    preparing: 'Turi gutegura ifoto…',
    office: 'Ibiro',
    keptAt: 'Aho kibitswe',
    keptAtHint: 'Akabati cyangwa icyumba. Bibonwa n’abakozi gusa.',
    email: 'Imeyili',
    photoHint: {
      person: {
        lost: 'Ifoto ya vuba igaragaza neza isura ni yo nziza. Aya mafoto abonwa na bose.',
        found: 'Ifoto igaragaza neza isura ni yo nziza. Banza ubimusabe niba bishoboka.',
      },
      document: {
        lost: 'Kopi, niba uyifite. Abandi bayibona irimo igihu.',
        found: 'Abandi bayibona irimo igihu. Wowe n’abakozi mubona iy’umwimerere.',
      },
      item: {
        lost: 'Ifoto yacyo, cyangwa iy’igisa na cyo. Aya mafoto abonwa na bose.',
        found:
          'Aya mafoto abonwa na bose, keretse uhisemo “Abakozi gusa”. Bihitemo ku ifoto y’ibizwi na nyiracyo wenyine.',
      },
    },
    noPreview: 'Ntigaragara hano, ariko iroherezwa',
    removePhoto: 'Kuramo ifoto ya {{number}}',
    ageHint: 'Urugero: 34, amezi 6, hafi 40 cyangwa 30-35.',
    birthHint: 'Umwaka wonyine urahagije.',
    birthParts: { day: 'Umunsi', month: 'Ukwezi', year: 'Umwaka' },
    understood: 'Byumviswe nka:',
    choose: 'Hitamo…',
    whenAndWhere: 'Igihe n’ahantu',
    placePartial: 'Uzuza ibyo uzi.',
    placeComplete: 'Uzuza hose.',
    placePrivate: '{{level}} n’inzego zo hasi ntibyerekwa rubanda.',
    commentHint: 'Ubona itangazo wese ashobora gusoma ibi, bityo ntushyiremo amakuru y’ibanga.',
    contact: 'Uko twakubona',
    contactHint: 'Aya makuru abonwa nawe n’abakozi gusa, keretse uhisemo kwerekana imeyili yawe.',
    contactHintNoEmail: 'Aya makuru abonwa nawe n’abakozi gusa.',
    contactHintStaff: 'Uwo utangira iri tangazo, niba ahari. Aya makuru ntiyerekwa rubanda.',
    showEmail: 'Erekana imeyili yanjye ku itangazo',
    showTheirEmail: 'Erekana iyi imeyili ku itangazo',
    summaryLine: '{{label}}: {{message}}',
    submit: 'Ohereza itangazo',
    uploading: 'Turi kohereza amafoto…',
    saving: 'Turi kubika itangazo…',
    alreadySent: 'Iri tangazo ryari ryatugezeho mbere',
    alreadySentHint:
      'Ibyo uherutse guhindura ntibirimo. Rifungure mu matangazo yawe urihindure, cyangwa wohereze iri nk’irindi tangazo.',
    myReports: 'Amatangazo yanjye',
    sendAsNew: 'Ohereza nk’irindi tangazo',
    forStaffFirst:
      'Iri tangazo rizabonwa n’abakozi gusa, kugeza uhisemo kuritangariza ku ipaji yaryo. Uko byagenda kose rigereranywa n’abantu babuze.',
  },
  photoAge: { label: 'Imyaka yari afite', none: 'Si ngombwa', baby: 'Munsi y’umwaka' },
  case: {
    time: 'Ahagana saa ngahe',
    consent: {
      title: 'Uwemeye ko ashakishwa',
      hint: 'Umubyeyi, umwishingizi cyangwa uwo mu muryango. Ushobora kuba ari wowe. Rubanda ntirubibona.',
      name: 'Izina ry’uwabyemeye',
      relationship: 'Icyo apfana n’uwabuze',
    },
    care: 'Uko ameze n’aho ari ubu',
    conditionHint: 'Abakozi bonyine ni bo babibona.',
    deceasedHint:
      'Itangazo riba iry’abakozi gusa. Umuryango ubibwirwa n’abakozi, ntubibwirwa n’ubutumwa.',
    facilityHint: 'Ibitaro, ikigo cyangwa sitasiyo imufite.',
  },
  guest: {
    lead: 'Andika ibyo uzi. Si ngombwa kugira konti.',
    reviewedFirst: 'Abakozi babanza gusuzuma iri tangazo mbere y’uko abandi baribona.',
    contactHint: 'Andika nimero ya telefoni cyangwa imeyili. Kimwe kirahagije.',
    alreadySentHint:
      'Ibyo uherutse guhindura ntibirimo. Ushobora kubirekera aho, cyangwa ukohereza iri nk’irindi tangazo ugahabwa ihuza ryaryo ry’ibanga.',
  },
  private: {
    title: 'Amakuru y’ibanga: abonwa nawe n’abakozi gusa',
    titleForStaff: 'Amakuru y’ibanga: abonwa n’abakozi gusa',
    hint: {
      found: 'Ugisaba arayabazwa, bityo ntuyashyire mu bisobanuro.',
      lost: 'Afasha abakozi kumenya ko ari icyawe.',
    },
    photo: 'Abakozi gusa',
  },
  card: {
    photo: 'Ifoto y’icyangombwa',
    photoHint:
      'Uruhande ruriho izina. Rubanda ntiyigera yerekwa iyi foto, ibona gusa igihu kidasomeka.',
    nameHint: 'Ari uko gusa udashoboye gufotora.',
    place: 'Aho giherereye muri rusange',
    placeHint: 'Akarere cyangwa agace birahagije. Rubanda irabibona.',
    phone: 'Nimero yawe ya telefoni',
    email: 'Imeyili yawe',
    contactHint: 'Kugira ngo abakozi bacu bakubone. Rubanda ntiyibona.',
    use: { phone: 'Tanga nimero ya telefoni ahubwo', email: 'Tanga imeyili ahubwo' },
  },
  duplicates: {
    title: 'Ibi byaba byaramaze gutangazwa?',
    text: 'Aya matangazo asa n’iryawe. Buri ryose rifungukira mu idirishya rishya, kandi ibyo wanditse biguma hano. Niba nta na rimwe rihuye n’iryawe, ryohereze.',
  },
  emergency: {
    title: 'Hari uri mu kaga? Banza uhamagare',
    text: 'Ntutegereze. Iri tangazo ntirimenyesha inzego z’ubutabazi.',
  },
  failure: {
    title: 'Ikosa',
    kept: 'Ibyo wujuje biracyari mu ifishi.',
  },
  suggestions: {
    title: 'Ibyasomwe ku ifoto',
    reading: 'Turi gusoma ifoto…',
    line: '{{label}}: {{value}}',
    check: 'Kuraho akamenyetso ku bitari byo.',
    checkDocument: 'Gereranya buri kimwe n’icyangombwa, ukureho akamenyetso ku bitari byo.',
    accept: 'Koresha aya makuru',
    used: 'Byujujwe hasi. Uracyashobora kubihindura.',
    notSent:
      'Ntibirabikwa: icyiciro ubu ni {{category}}. Genzura ibibazo byacyo, hanyuma wongere wohereze.',
    unreadable:
      'Nta kintu cyasomwe neza kuri iyi foto. Andika amakuru hasi, cyangwa wongere ufotore wegereye kandi hari urumuri.',
    failed: 'Ifoto ntiyashoboye gusomwa ubu. Ushobora kwandika amakuru hasi.',
    again: 'Ongera uyisome',
  },
  quick: { submitInside: 'Bika icyangombwa', submit: 'Bika' },
  receipt: {
    title: 'Byagenze neza',
    reference: 'Nimero y’itangazo ryawe',
    keep: 'Yibike, ujye uyitanga igihe cyose uhamagaye cyangwa uje kubaza iby’iri tangazo.',
    view: 'Reba itangazo',
  },
  edit: {
    reopens: 'Nubika, iri tangazo rirongera gufungurwa, risubire ku rutonde.',
    title: 'Hindura itangazo',
    submit: 'Vugurura',
    sending: 'Biri kuvugururwa…',
    failed: 'Kuvugurura itangazo ntibyakunze.',
    saved: 'Itangazo ryavuguruwe.',
    outcome: 'Uko byarangiye',
    found: 'Byabonetse',
    returned: 'Cyasubijwe nyiracyo',
    resolveQuestion: 'Urabika, ugasoza iri tangazo?',
    changed:
      'Ryahinduwe nk’uko bigaragara hano, kandi ibyo wahinduye ntibirabikwa. Ifishi igumana ibyo wanditse, ikongeramo izi mpinduka aho utakoze. Bigenzure, wongere ubike.',
  },
};
