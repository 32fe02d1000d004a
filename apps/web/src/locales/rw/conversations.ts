// Machine-translated. See docs/developer/languages.md.
export default {
  neverPay: {
    title: 'Ntukigere wishyura.',
    text: 'Nihagira ugusaba amafaranga ngo aguhe amakuru, cyangwa ngo agusubize ibyo wabuze, bwira abakozi bacu.',
  },
  party: {
    you: 'Wowe',
    staff: 'Abakozi',
    finder: 'Uwagitoraguye',
    reporter: 'Uwatanze itangazo',
    tip: 'Umuturage',
    claim: 'Ugisaba',
    named: {
      tip: '{{name}} (umuturage)',
      claim: '{{name}} (ugisaba)',
    },
  },
  thread: {
    title: 'Ubutumwa',
    proof: 'Gihamya',
  },
  held: {
    badge: {
      held: 'Burategereje',
      discarded: 'Ntibwatanzwe',
    },
    toAuthor: {
      held: 'Abakozi barabanza kubusoma mbere yo kubutanga.',
      discarded: 'Abakozi bahagaritse ubu butumwa.',
    },
    reason: {
      link: 'Burimo ihuza.',
      address: 'Burimo nimero ya telefoni cyangwa imeyili.',
      money: 'Buvuga iby’amafaranga.',
      volume:
        'Ubutumwa bwinshi bwavuye kuri konti imwe cyangwa ku muyoboro umwe. Bishobora kuba mu nkambi cyangwa ku muyoboro wa telefoni.',
    },
    release: 'Butange',
    discard: 'Buhagarike',
  },
  reply: {
    label: 'Igisubizo cyawe',
    withDecision:
      'Saba ibindi bisobanuro, cyangwa wandike ubutumwa buherekeza icyemezo cyawe, nk’aho yagusanga.',
    send: 'Ohereza',
  },
  ending: {
    close: {
      button: 'Soza ikiganiro',
      question: 'Usoze iki kiganiro?',
    },
    withdraw: {
      button: 'Kuraho ubusabe bwanjye',
      question: 'Ukureho ubusabe bwawe?',
    },
    final: 'Nta wuzongera kwandika hano, kandi ntibisubizwa inyuma.',
  },
  reachStaff: 'Vugana n’abakozi bacu',
  about: 'Ku byerekeye “{{title}}”, nimero {{reference}}.',
  invite: {
    seen: 'Waba warabonye uyu muntu?',
    known: 'Waba uzi uyu muntu?',
    found: 'Waba waragitoraguye?',
    ask: 'Iki ni icyawe?',
    noAccount: 'Si ngombwa kugira konti cyangwa gutanga izina ryawe.',
    byText: 'Kugira ngo ugisabe, ukeneye gusa kode tukoherereza kuri SMS.',
    signIn: 'Kugira ngo ugisabe, ubanza kwinjira. Kubaza ikibazo ntibisaba konti.',
  },
  tip: {
    relayed: 'Dutanga ubutumwa bwawe hatariho imeyili na telefoni byawe.',
    staffOnly: 'Abakozi bacu ni bo bonyine basoma ubutumwa bwawe.',
    text: 'Ubutumwa bwawe',
    aboutPerson: 'Andika ku byerekeye uyu muntu',
    hint: {
      seen: 'Uzi iki, cyangwa urashaka kubaza iki?',
      known: 'Ni nde, kandi umuzi ute?',
      found:
        'Wagitoraguye he, ryari? Gira ikimenyetso kimwe uhisha, kugira ngo uzamenye ko ari icye.',
      ask: 'Urashaka kumenya iki?',
    },
    name: 'Izina ryawe',
    email: 'Imeyili yawe',
    emailHint: 'Ni iyo kukumenyesha igisubizo. Ibonwa n’abakozi gusa.',
    phone: 'Telefoni yawe',
    phoneHint: 'Ibonwa n’abakozi gusa.',
  },
  sighting: {
    danger: 'Niba ari mu kaga, banza uhamagare polisi.',
    notSeen: 'Ntiwamubonye? Ohereza andi makuru cyangwa ikibazo',
    place: 'Wamubonye he?',
    placeHint: 'Umuhanda, isoko cyangwa icyapa cya bisi, n’umujyi.',
    day: 'Umunsi',
    time: 'Isaha',
    photo: 'Ifoto',
    photoHint: 'Yifate gusa niba nta kaga birimo. Abakozi bacu bonyine ni bo bayibona.',
    chosenPhoto: 'Ifoto yahiswemo',
    changePhoto: 'Hitamo indi',
    removePhoto: 'Kuraho ifoto',
    preparing: 'Ifoto irategurwa…',
    photoRefused: 'Ntibyoherejwe hamwe n’iyo foto. Ohereza nta foto, cyangwa uhitemo indi.',
    sendWithout: 'Ohereza nta foto',
    text: 'Andi makuru',
    textHint: 'Ibyo yari yambaye, uwo bari kumwe, aho yerekeje.',
    logged: 'Aho yabonywe handitswe.',
  },
  kept: {
    title: 'Hari ubutumwa kuri iri tangazo bwoherejwe buvuye kuri iki gikoresho',
    open: 'Reba ubutumwa n’ibisubizo',
    hint: 'Iki gikoresho kibika ihuza iminsi {{days}}, ku rupapuro rw’itangazo. Niba hari abandi bagikoresha, rikureho.',
    forget: 'Rikure kuri iki gikoresho',
    question: 'Gukuraho iri huza?',
    warning:
      'Ubutumwa buguma bwoherejwe. Kugira ngo usome igisubizo, uzakenera ihuza wibikiye, cyangwa iriri muri imeyili twakoherereje.',
    forgotten: 'Ihuza ryakuwe kuri iki gikoresho.',
  },
  sent: {
    title: 'Murakoze',
    delivered: 'Ubutumwa bwawe bwatanzwe.',
    toStaff: 'Ubutumwa bwawe bwageze ku bakozi bacu.',
    held: 'Abakozi barabanza gusoma ubutumwa bwawe mbere yo kubutanga. Babikora iyo burimo ihuza, nimero ya telefoni cyangwa imeyili, cyangwa buvuga iby’amafaranga, n’igihe ubutumwa bwinshi buvuye ku muyoboro umwe.',
    onDashboard: 'Igisubizo uzagisanga ku rupapuro rwawe.',
    link: 'Ihuza ryawe ry’ibanga',
    linkHint:
      'Ribike: ni ryo ryonyine wasomeraho igisubizo. Urifite wese ashobora gusoma no kwandika mu izina ryawe.',
    linkHintMailed:
      'Ni ho ibisubizo bigaragara, kandi tuzakumenyesha kuri imeyili. Urifite wese ashobora gusoma no kwandika mu izina ryawe.',
    copy: 'Koporora ihuza',
    open: 'Fungura ikiganiro',
  },
  claim: {
    title: 'Iki ni icyanjye',
    see: 'Reba ubusabe bwawe',
    again: 'Ongera ugisabe',
    lead: 'Uwagitoraguye cyangwa abakozi bacu bazabona izina ryawe, basuzume gihamya yawe.',
    proof: 'Ni iki nyiracyo wenyine yamenya?',
    hint: {
      document: 'Urugero: itariki y’amavuko iriho, ikimenyetso, cyangwa ibyo cyari kumwe na byo.',
      item: 'Vuga ibirimo imbere, umubare w’amafaranga niba arimo, na nimero ya seri niba kiyifite. Aho cyakobotse cyangwa icyometseho na byo birafasha.',
    },
    phone: 'Nimero yawe ya telefoni igendanwa',
    phoneHint: 'Kode irakwinjiza nta jambobanga. Nimero yawe ibonwa n’abakozi gusa.',
    byEmail: 'Injira ukoresheje imeyili ahubwo',
    textMe: 'Nyoherereza kode kuri SMS',
    afterCode: 'Ubusabe bwawe bwoherezwa umaze kwandika kode.',
    noNumber: 'Nimero yacyo yonyine si gihamya.',
    loss: 'Itangazo ryawe ry’uko cyatakaye',
    lossHint: 'Rizasozwa umaze kugifata.',
    noLoss: 'Nta ryo nahisemo',
    tries_one: 'Usigaje kugerageza inshuro {{count}}.',
    tries_other: 'Usigaje kugerageza inshuro {{count}}.',
    noTries:
      'Inshuro wemerewe zarangiye. Niba ari icyawe, vugana n’abakozi bacu, utange nimero {{reference}}.',
    send: 'Ohereza ubusabe',
  },
  state: {
    sent: 'Cyaroherejwe',
    open: 'Butegereje icyemezo',
    approved: 'Bwemejwe',
    rejected: 'Ntibwemejwe',
    collected: 'Cyarafashwe',
    closed: 'Cyarasojwe',
  },
  code: {
    title: 'Kode yawe yo kugifata',
    askFirst:
      'Mbere yo kuza, baza abakozi bacu niba bagifite. Uwagitoraguye ashobora kuba atarakizana.',
    atDesk: 'Sanga abakozi bacu, ubabwire nimero {{reference}}.',
    withFinder:
      'Umvikana n’uwagitoraguye hano hasi aho muzahurira. Hitamo ahahurira abantu benshi, ku manywa.',
    show: 'Erekana iyi kode igihe bakiguha.',
    secret: 'Mbere y’aho, ntugire uwo uyibwira.',
    desk: 'Aho dukorera: {{location}}',
  },
  next: {
    closed: 'Iki kiganiro cyarasojwe.',
    collected: 'Cyaratanzwe.',
    rejected: {
      title: 'Ubusabe bwawe ntibwemejwe',
      sender: 'Niba uzi neza ko ari icyawe, vugana n’abakozi bacu, utange nimero {{reference}}.',
      judge: 'Ubu busabe bwaranzwe.',
    },
    approved: {
      title: 'Ugisaba ubu afite kode yo kugifata',
      text: 'Gitange gusa weretswe iyo kode, kandi ahahurira abantu benshi.',
      atDesk: 'Gitange ari uko gusa weretswe iyo kode.',
      toBring:
        'Niba uwagitoraguye akigifite, agomba kubanza kukizana. Iyo nta butumwa bumugezeho, ashyirwa ku rutonde rw’abahamagarwa.',
      handOver: 'Jya aho kugitangira',
    },
    unchecked: 'Nta muntu urasuzuma niba ibi ari ukuri. Ntukajye guhura n’uwo utazi uri wenyine.',
    sent: 'Ubusabe bwawe bwoherejwe',
    waiting: 'Ushobora kubazwa ibindi. Nibwemezwa, kode yo kugifata izagaragara hano.',
    judge:
      'Emeza gusa niba gihamya ivuga ikitagaragara mu itangazo. Kumenya nimero yacyo si gihamya.',
    judgedByOthers:
      'Ushobora gusubiza hano. Abakozi bacu, cyangwa nyiri konti yatanze itangazo, ni bo bazafata icyemezo.',
    ended: {
      title: 'Ubu busabe bwarangiye',
      text: 'Nta cyo gufata gihari, kandi kode yo gufata ntigikora. Ntukore urugendo. Niba ufite ikibazo, bwira abakozi bacu nimero {{reference}}.',
    },
  },
  checks: {
    lead: 'Igereranya n’amakuru y’ibanga. Ni ikimenyetso gusa, kandi ugisaba ntakibona.',
    absent: 'Nta ho byabonetse ko abivuga.',
    money: {
      same: 'Avuga amafaranga angana: {{words}}',
      partly: 'Avuga {{words}}, bihura igice gusa.',
      different: 'Avuga andi mafaranga: {{words}}',
    },
    contents: 'Na we avuga: {{words}}',
    sameNumber: 'Avuga nimero imwe n’iyi.',
    partOfNumber: 'Avuga igice cya nimero.',
  },
  hidden: {
    title: 'Amakuru y’ibanga',
    compare: 'Yagereranye na gihamya. Ntuyabwire ugisaba.',
    none: 'Iri tangazo nta yo rifite. Gereranya gihamya n’ifoto yacyo, cyangwa ikintu ubwacyo.',
  },
  parties: {
    from: 'Uwanditse',
    to: 'Uwandikiwe',
    email: 'Imeyili',
    phone: 'Telefoni',
    loss: 'Icyatakaye',
    relayed: 'Nta ruhande rubona aderesi y’urundi. Abakozi bashobora gusoma ibiri hano byose.',
    withStaff: 'Ibi bisomwa gusa n’uwanditse n’abakozi.',
  },
  page: {
    tip: 'Ikiganiro',
    claim: 'Ubusabe',
    reference: 'Ku itangazo {{reference}}',
    reportGone: 'Itangazo ntirikigaragara.',
    stale: 'Kuzana ubutumwa bushya ntibyakunze',
    private: {
      title: 'Iki kiganiro ni ibanga',
      text: 'Injira kugira ngo ugisome. Niba waranditse udafite konti, fungura ihuza ryose wahawe.',
    },
    gone: {
      title: 'Iki kiganiro ntikiboneka',
      text: 'Ihuza rishobora kuba rituzuye cyangwa ari iry’indi konti, cyangwa itangazo ryarakuweho.',
    },
  },
  mine: {
    title: 'Ubutumwa n’ubusabe',
    tip: 'Ku byerekeye {{title}}',
    claim: 'Ubusabe bwa {{title}}',
    more: 'Erekana ibya mbere',
  },
  decide: {
    approve: {
      button: 'Emeza ubusabe',
      question: 'Uremera ubu busabe?',
      means: 'Ugisaba ahabwa kode yo gufata.',
      done: 'Bwemewe: ubusabe bwa {{title}}',
    },
    reject: {
      button: 'Anga ubusabe',
      question: 'Wange ubu busabe?',
      means:
        'Bikoresha imwe mu nshuro ugisaba yemerewe. Igihe itangazo rigifunguye, ubusabe bushobora kongera gufungurirwa ku ipaji yaryo.',
      done: 'Bwanzwe: ubusabe bwa {{title}}',
    },
    revoke: {
      button: 'Kuraho iyemezwa',
      question: 'Ukureho iyemezwa?',
    },
    reopen: {
      button: 'Ongera ufungure ubusabe',
      done: 'Bwongeye gufungurwa: ubusabe bwa {{title}}',
    },
    withText: 'Ibyo wanditse bijyana na byo.',
  },
};
