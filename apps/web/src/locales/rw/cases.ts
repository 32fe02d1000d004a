// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Amadosiye',
  file: 'Uyishinzwe n’igikorwa gikurikira',
  save: 'Bika',
  me: '{{name}} (wowe)',
  views: {
    title: 'Amadosiye yerekanwa',
    mine: 'Amadosiye yanjye',
    overdue: 'Ibyakererewe',
    urgent: 'Ibyihutirwa',
    unowned: 'Atagira uyashinzwe',
  },
  empty: {
    mine: {
      title: 'Nta dosiye ifunguye ufite',
      hint: 'Dosiye ufashe, cyangwa uhawe na mugenzi wawe, iguma hano kugeza isojwe.',
    },
    overdue: {
      title: 'Nta cyakererewe',
      hint: 'Dosiye igaragara hano iyo itariki y’igikorwa gikurikira yarenze.',
    },
    urgent: {
      title: 'Nta dosiye yihutirwa',
      hint: 'Amadosiye yihutirwa aguma hano, yafashwe cyangwa atarafatwa, kugeza asojwe cyangwa atacyihutirwa.',
    },
    unowned: {
      title: 'Nta dosiye y’umuntu ibura uyishinzwe',
      hint: 'Amatangazo afunguye y’ababuze n’ababonetse ategerereza hano kugeza abonye uyashinzwe.',
    },
  },
  changed: {
    title: 'Iyi dosiye yahindutse hagati aho',
    now: 'Ubu igaragaza: {{current}}',
    again: 'Niba ugishaka impinduka yawe, ongera uyohereze.',
  },
  untaken: {
    title: 'Nta muntu urafata iyi dosiye yihutirwa',
    assigned: 'Yahawe {{name}}, ariko ntarayifata.',
    text: 'Abakozi bakomeza kuburirwa kugeza hagize uyifata. Uyifashe ni we uyishingwa.',
  },
  owner: {
    title: 'Uyishinzwe',
    nobody: 'Nta we',
    has: 'Ifite uyishinzwe',
    take: 'Fata iyi dosiye',
    taken: 'Yafashwe: {{title}} ubu iri mu “Madosiye yanjye”.',
    notTaken: '{{name}} (ntarayifata)',
    assign: 'Yishinge undi',
    question: 'Ni nde ushinzwe iyi dosiye?',
    saved: 'Uyishinzwe yabitswe.',
    urgentHint:
      'Iyi dosiye irihutirwa. Nuyiha mugenzi wawe cyangwa ntugire uwo uyiha, abakozi bazaburirwa kugeza hagize uyifata.',
  },
  next: {
    title: 'Igikorwa gikurikira',
    none: 'Nta gihari',
    by: 'Bitarenze {{date}}',
    set: 'Shyiraho igikorwa',
    change: 'Hindura',
    done: 'Cyakozwe',
    wasDone: 'Igikorwa cyanditswe ko cyakozwe.',
    saved: 'Igikorwa gikurikira cyabitswe.',
    what: 'Hagomba gukorwa iki?',
    when: 'Bitarenze ryari?',
    whenHint: 'Nyuma y’uyu munsi dosiye iba yakererewe.',
  },
  urgent: {
    title: 'Ubwihutirwe',
    yes: 'Iza mbere muri buri murongo',
    no: 'Ntiyihutirwa',
    mark: {
      label: 'Yigire iyihutirwa',
      question: 'Kugira iyi dosiye iyihutirwa?',
      means:
        'Iza mbere muri buri murongo, n’uwatanze itangazo akabona ko yihutirwa. Abakozi bari ku izamu bahita baburirwa, bigakomeza kugeza hagize uyifata.',
      done: 'Dosiye ubu irihutirwa.',
      meansMine:
        'Iza mbere muri buri murongo, n’uwatanze itangazo akabona ko yihutirwa. Kubera ko ari dosiye yawe, nta wuburirwa.',
    },
    unmark: {
      label: 'Ntikihutirwa',
      question: 'Iyi dosiye ntikihutirwa?',
      means:
        'Isubira mu mwanya usanzwe mu mirongo, abakozi ntibongere kuburirwa. Uwatanze itangazo ntakibona ko yihutirwa.',
      done: 'Dosiye ntikihutirwa.',
    },
  },
  alert: {
    title: 'Impuruza rusange',
    none: 'Nta yatanzwe',
    needsPublic: 'Impuruza isaba itangazo ryatangajwe abantu bose babona.',
    since: 'Yatanzwe {{time}}: {{place}}',
    raise: 'Tanga impuruza',
    question: 'Gutanga impuruza rusange?',
    action: 'Ohereza impuruza',
    raised: 'Impuruza yatanzwe.',
    means:
      'Itangazo rigaragaza uyu muntu ku basura urubuga bose, kugeza dosiye isojwe cyangwa uhagaritse impuruza. Abasabye impuruza bohererezwa ubutumwa budashobora kugarurwa.',
    where: 'Ohereza ubutumwa ku biyandikishije muri',
    everywhere: 'Ahantu hose',
    reach_one: 'Umuntu {{count}} yasabye izi mpuruza.',
    reach_other: 'Abantu {{count}} basabye izi mpuruza.',
    noReach: 'Nta wasabye izi mpuruza, bityo izagaragara ku rubuga gusa.',
    consent: 'Uruhushya rwo gushakisha rwatanzwe na {{who}}.',
    noConsent: 'Nta ruhushya rwanditswe',
    noConsentHint: 'Banza ubaze umuryango, niba bishoboka.',
    recordConsent: 'Andika uwabyemeye',
    end: {
      label: 'Hagarika impuruza',
      question: 'Guhagarika iyi mpuruza?',
      means:
        'Impuruza iva ku rubuga, n’abayihawe bakamenyeshwa ko yarangiye. Dosiye ikomeza gufunguka, n’itangazo rikaguma ari rusange.',
      done: 'Impuruza yarangiye.',
    },
  },
  restrict: {
    title: 'Abakozi bayibona',
    everyone: 'Abakozi bose',
    label: 'Kumira',
    change: 'Hindura amazina',
    question: 'Kugenera iyi dosiye abakozi bavuzwe gusa?',
    action: 'Kumira dosiye',
    done: 'Dosiye yagenewe abakozi wavuze gusa.',
    who: 'Abemerewe kuyibona',
    whoHint: 'Uhora uri muri bo.',
    means: {
      only: 'Abakozi uvuze ni bo bonyine bayibona, n’uwatanze itangazo niba atari umukozi. Abandi bayobozi, imfunguzo za API n’ibyoherezwa hanze ntibiyibona, kandi ntihuzwa n’abafatanyabikorwa.',
      whole: 'Ibi bireba n’ihuza ryayo ryemejwe n’amatangazo yahujwe na yo.',
      unlisted: 'Itangazo riva ku rutonde rusange, kandi ntirisubiraho nukuraho ikumira.',
      alert: 'Impuruza rusange yayo irarangira.',
      owner: '{{name}} ntiyavuzwe, bityo ntakiyishinzwe.',
    },
    lift: {
      label: 'Kuraho ikumira',
      question: 'Gukuraho ikumira?',
      means:
        'Abakozi bose bongera kubona dosiye n’ibyitonderwa byayo, kandi ishobora koherezwa hanze no guhuzwa n’abafatanyabikorwa. Itangazo ntirijya ku rutonde rusange keretse ubihisemo.',
      done: 'Ikumira ryakuweho.',
    },
  },
  partners: {
    title: 'Abafatanyabikorwa',
    matched: 'Igereranywa n’amatangazo yabo',
    keptOut: 'Yakuwe mu ihuza ryabo',
    keepOut: {
      label: 'Yikuremo',
      question: 'Gukura iri tangazo mu ihuza ry’abafatanyabikorwa?',
      means:
        'Nta tangazo cyangwa ifoto by’umufatanyabikorwa bigereranywa na ryo. Amahuza yaryo n’abafatanyabikorwa asibwa ku mpande zombi, hamwe n’amakuru yose yoherejwe.',
      done: 'Itangazo ryakuwe mu ihuza ry’abafatanyabikorwa.',
    },
    letIn: {
      label: 'Yihuze n’abafatanyabikorwa',
      question: 'Kongera guhuza iri tangazo n’abafatanyabikorwa?',
      means:
        'Niba dosiye idakumiriwe, igereranywa n’amatangazo y’abafatanyabikorwa. Babona gusa ko hari ihuza rishoboka n’impamvu, kugeza uboherereje amakuru.',
      done: 'Itangazo ntirigikumiwe mu ihuza.',
    },
  },
  death: {
    title: 'Urupfu rwanditswe, kandi umuryango nturamenyeshwa',
    text: 'Nta cyoherejwe, kandi umuryango ubona dosiye nk’uko yari isanzwe. Isozwa iyo abakozi banditse ko wamenyeshejwe, imbonankubone cyangwa kuri telefoni.',
    toCall: 'Jya ku wo guhamagara',
    takeBack: {
      label: 'Kuraho iyi nyandiko',
      question: 'Uru rupfu rwanditswe ku bw’ikosa?',
      means:
        'Abo guhamagara bava ku rutonde, dosiye igakomeza. Niba byari bishingiye ku ihuza n’uwitabye Imana, iryo huza rirangwa. Uwari wamaze kubimenyeshwa azahamagarwa kugira ngo bikosorwe.',
      done: 'Inyandiko y’urupfu yakuweho.',
    },
  },
  contact: {
    last: 'Igihe umuryango uheruka kuvugishwa',
    never: 'Nta cyanditswe',
    how: 'Uburyo',
    ways: {
      phoned: 'Kuri telefoni',
      met: 'Imbonankubone',
      written: 'Mu nyandiko',
    },
    what: 'Uwo mwavuganye, n’ibyavuzwe',
    hint: 'Abakozi bonyine ni bo babisoma. Nta cyoherezwa.',
    log: 'Andika ko mwavuganye',
    done: 'Byanditswe ko mwavuganye.',
  },
  onCall: {
    title: 'Abari ku izamu',
    text: 'Abakozi bari ku izamu baburirwa kuri buri dosiye yihutirwa, isaha iyo ari yo yose, kugeza hagize uyifata.',
    switch: 'Ku izamu: {{name}}',
    off: 'Ntari ku izamu',
    profile: 'Genzura aderesi zawe n’imenyesha',
    reach: {
      both: 'Ari ku izamu, kuri SMS na imeyili.',
      mail: 'Ari ku izamu kuri imeyili gusa: nta SMS yamugeraho.',
      text: 'Ari ku izamu kuri SMS gusa: nta imeyili yamugeraho.',
      neither: 'Ari ku izamu, ariko nta SMS cyangwa imeyili byamugeraho.',
    },
    nobody: {
      title: 'Nta muntu uri ku izamu',
      text: 'Icyo gihe dosiye yihutirwa iburira abakozi bose bemerewe kuyibona.',
    },
    unreached: {
      title: 'Nta n’umwe uri ku izamu wagerwaho',
      text: 'Bamenya dosiye yihutirwa ari uko barebye ku rubuga gusa.',
    },
  },
};
