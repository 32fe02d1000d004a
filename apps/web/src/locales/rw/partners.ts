// Machine-translated. See docs/developer/languages.md.
export default {
  more: 'Erekana ibindi',
  terms: {
    title: 'Icyo ubufatanye busobanura',
    both: 'Butangira iyo abayobozi b’imbuga zombi babusabye. Buri wese ashobora kubuhagarika ako kanya.',
    matches:
      'Amatangazo yanyu afunguye, aya kera n’amashya, agereranywa n’ayabo. Abakozi ba buri ruhande babona ko hari ihuza rishoboka, uko rikomeye n’impamvu, ariko nta zina, nimero cyangwa ifoto.',
    referrals:
      'Amakuru yambuka gusa muri dosiye yoherejwe, umukozi ahitamo buri kintu na buri foto. Ibitabo by’igenzura byombi birabyandika.',
    photos:
      'Iyo muhuza abantu, abakozi ba buri ruhande bashobora kubaza n’ifoto niba urundi rufite umuntu usa na we. Bamenya gusa uko basa.',
    never:
      'Aho uwatangaje abarizwa ntihigera hambuka. Dosiye ifite abayemerewe bake, cyangwa iyo abakozi bahishe abafatanyabikorwa, ntijyamo.',
  },
  own: {
    title: 'Iby’urundi ruhande',
    label: 'Aderesi y’uru rubuga',
    hint: 'Yihe umuyobozi wabo, ayandike muri Igenamiterere, Abafatanyabikorwa.',
  },
  subjects: {
    label: 'Ibyo guhuza',
    person: 'Abantu',
    document: 'Ibyangombwa',
    none: 'Hitamo abantu, ibyangombwa cyangwa byombi.',
  },
  ask: {
    title: 'Ongeramo umufatanyabikorwa',
    address: 'Aderesi y’urundi rubuga',
    addressHint:
      'Shyiramo aderesi umuyobozi wabo yaguhaye, cyangwa wandike igice kibanziriza akadomo ka mbere.',
    noAddress: 'Andika aderesi y’urundi rubuga.',
    otherDomain:
      'Iyi si aderesi yo kuri iyi sisitemu. Saba umuyobozi wabo aderesi iri ku rupapuro rwabo rw’Abafatanyabikorwa.',
    listed: 'Uru rubuga rusanzwe ku rutonde rwanyu. Ruhindurire aho.',
    submit: 'Saba ubufatanye',
    waiting: 'Byabitswe. Buzatangira {{name}} na yo nibisaba.',
    active: 'Byabitswe. Mwe na {{name}} muri abafatanyabikorwa.',
  },
  list: {
    title: 'Abafatanyabikorwa n’ubusabe',
    empty: 'Uru rubuga nta bafatanyabikorwa rufite',
    emptyHint:
      'Ibitaro, sitasiyo ya polisi cyangwa ikigo gitwara abagenzi kiri kuri iyi sisitemu bishobora kuba bifite uwo cyangwa icyo mushaka.',
    active: 'Burakora',
    waiting: 'Burategereje',
    agreed: {
      person: 'Abantu barahuzwa.',
      document: 'Ibyangombwa birahuzwa.',
    },
    asked: {
      person: 'Mwasabye guhuza abantu, bo ntibarabisaba.',
      document: 'Mwasabye guhuza ibyangombwa, bo ntibarabisaba.',
    },
    notTold: 'Ntibamenyeshwa ubusabe bwanyu. Ha umuyobozi wabo aderesi y’uru rubuga.',
  },
  change: {
    open: 'Hindura',
    title: 'Ibyo guhuza na {{name}}',
    submit: 'Bika',
    ends: 'Amahuza y’ibyo ukuyemo asibwa ku mpande zombi, hamwe n’ibyo dosiye zayo zohereje byose.',
  },
  end: {
    action: 'Hagarika ubufatanye',
    question: 'Urahagarika ubufatanye na {{name}}?',
    stops: 'Guhuza bihagarara ako kanya, ku mbuga zombi.',
    deletes:
      'Amahuza yose muhuriyeho asibwa ku mpande zombi, hamwe n’ibyoherejwe byose. Amatangazo yanyu agumaho.',
    confirmed:
      'Ihuza ryemejwe ritegereje ishyikirizwa na ryo rirarangira. Uwari warimenyeshejwe abona ubutumwa, cyangwa abakozi bagasabwa kumuhamagara.',
    again: 'Kugira ngo bwongere, abayobozi bombi bagomba kongera kubusaba.',
    done: 'Ubufatanye na {{name}} bwarangiye.',
  },
  withdraw: {
    action: 'Kuraho ubusabe',
    question: 'Urakuraho ubusabe bwagenewe {{name}}?',
    means:
      'Ubu nta kintu gihuzwa na bo. Niba bemeye kuva wafungura uru rupapuro, ibi bihagarika ubufatanye bigasiba amahuza yabwo.',
    done: 'Ubusabe bwagenewe {{name}} bwakuweho.',
  },
  case: {
    title: 'Amahuza ku bafatanyabikorwa',
    others: 'Adakomeye n’ayashyizwe ku ruhande',
    loadFailed: 'Amahuza ku bafatanyabikorwa ntiyashoboye kuboneka',
    overtaken:
      'Iri huza ryahindutse cyangwa ryarangiye hagati aho. Mugenzi wawe cyangwa umufatanyabikorwa ashobora kuba yagutanze. Reba uko rihagaze ubu.',
  },
  queue: {
    sent: 'Dosiye yoherejwe',
    received: 'Dosiye yakiriwe',
  },
  match: {
    suggested: 'Ihuza rishoboka kuri {{partner}}',
    confirmed: 'Ihuza ryemejwe kuri {{partner}}',
    rejected: 'Ihuza ryanzwe kuri {{partner}}',
    desk: 'Ibiro byabo',
    calls: 'Fungura abo guhamagara',
  },
  stages: {
    unreferred:
      'Nta ruhande rubona itangazo ry’urundi. Ohereza dosiye, kugira ngo abakozi babo bagereranye yombi.',
    sent: 'Ni bo batahiwe: bashobora kwemeza dosiye yanyu, cyangwa bakohereza iyabo. Niba byihutirwa, vugana n’ibiro byabo.',
    received: 'Gereranya ibyo bohereje n’itangazo ryacu. Emeza gusa niba ubyizeye neza.',
    rejected:
      'Abakozi ba hano cyangwa b’aho bavuze ko bidahuye. Dosiye nshya yongera gufungura ihuza.',
    handOver:
      'Ni twe tugomba kwandika ishyikirizwa, umuntu ukwiye naza. Ibyo bisoza dosiye hano no kuri {{partner}}.',
    awaitsPerson:
      'Iyi dosiye itegereje ko {{partner}} yandika ishyikirizwa, ari ryo riyisoza. Umvikana n’ibiro byabo aho umuryango uzaza n’igihe.',
    awaitsDocument:
      'Iyi dosiye itegereje ko {{partner}} yandika ishyikirizwa, ari ryo riyisoza. Bwira nyiracyo ajye gufatirayo icyangombwa.',
    tellFamily:
      'Urupfu rwanditswe, ariko umuryango nturabimenyeshwa. Nta butumwa bubibabwira: abakozi ni bo bagomba kubikora, kuri telefoni cyangwa imbonankubone.',
    theyTellFamily:
      'Abakozi ba {{partner}} bagomba kumenyesha umuryango urupfu. Dosiye zombi zisozwa bamaze kubikora.',
    closed: 'Itangazo ryacu ryarasojwe, nta cyo gufataho icyemezo hano.',
  },
  refer: {
    open: 'Ohereza dosiye',
    title: 'Dosiye igenewe {{partner}}',
    lead: 'Abakozi babo babona gusa ibyo uhisemo, hamwe n’izina ryawe na nimero {{reference}}.',
    reopens: 'Ibi byongera gufungura ihuza ku mpande zombi.',
    photos: 'Amafoto yo kohereza',
    photo: 'Ifoto ya {{number}}',
    fields: 'Amakuru yo kohereza',
    fieldsHint: 'Nimero y’icyangombwa iri mu nyandiko irahishwa.',
    field: '{{label}}: {{value}}',
    message: 'Ubutumwa',
    condition:
      'Uyu muntu yitabye Imana. Hitamo uko ameze, kugira ngo umufatanyabikorwa abimenye mbere yo kwemeza.',
    warning:
      'Ibyo bamaze kubona ntibisubizwa inyuma. Ibitabo by’igenzura by’imbuga zombi byandika iyi dosiye.',
    empty: 'Hitamo icyo kohereza, cyangwa wandike ubutumwa.',
    submit: 'Ohereza',
    done: 'Dosiye yoherejwe kuri {{partner}}: {{title}}',
  },
  log: {
    title: 'Dosiye zoherejwe',
    sent: 'Yoherejwe kuri {{partner}}',
    received: 'Yavuye kuri {{partner}}',
    formerStaff: 'Uwahoze ari umukozi',
    reference: 'Nimero y’itangazo',
    photos_one: 'Ifoto {{count}}',
    photos_other: 'Amafoto {{count}}',
  },
  sheet: {
    ours: 'Itangazo ryacu',
    theirs: 'Ibya {{partner}}',
    notSent: 'Ntibyoherejwe',
    ourPhoto: 'Ifoto iri mu itangazo ryacu',
    theirPhoto: 'Ifoto yavuye kuri {{partner}}',
  },
  confirm: {
    action: 'Emeza ihuza',
    question: 'Uremeza iri huza, ku mbuga zombi?',
    told: 'Abatangaje, hano n’aho, bamenyeshwa ko ihuza ryemejwe. Nta butumwa buvuga aho bajya, bityo abakozi bakiriye itangazo ry’ibura basabwa no guhamagara.',
    weHold: 'Hanyuma ni twe twandika ishyikirizwa, rigasoza dosiye zombi.',
    theyHold: 'Hanyuma {{partner}} yandika ishyikirizwa, rigasoza dosiye zombi.',
    adult: 'Banza ubaze umuntu mukuru niba ashaka kuvugishwa.',
    alive:
      'Niba uwo muntu ari muzima, abatangaje bamenyeshwa ihuza, mu butumwa cyangwa bahamagawe n’abakozi. Hanyuma {{partner}} yandika ishyikirizwa, rigasoza dosiye zombi.',
    mayHaveDied:
      'Niba itangazo ryabo ari iry’umuntu witabye Imana, umuryango ntubona ubutumwa kandi nta gihinduka ubona. Urupfu rwandikwa kuri iyi dosiye, abakozi bacu bakabibamenyesha kuri telefoni cyangwa imbonankubone.',
    deceased:
      'Uyu muntu yitabye Imana, bityo umuryango ntubona ubutumwa. Urupfu rwandikwa kuri {{partner}}, abakozi baho bakabibamenyesha kuri telefoni cyangwa imbonankubone. Dosiye zombi zisozwa nyuma yaho.',
    done: 'Byemejwe na {{partner}}: {{title}}',
  },
  decline: {
    means:
      'Bikorwa gusa ku muntu mukuru wabyivugiye. Dosiye isozwa hano no kuri {{partner}}. Umuryango umenyeshwa ko yabonetse kandi asaba kutavugishwa. Ntumenya na gato aho ari.',
    done: 'Ryasojwe nta kuvugana: {{title}}',
  },
  reject: {
    action: 'Ntibihuye',
    question: 'Uravuga ko bidahuye?',
    means:
      'Ihuza rishyirwa ku ruhande hano no kuri {{partner}}, kandi ibyoherejwe byose bisibwa ku mpande zombi. Dosiye nshya yakongera kurifungura.',
    confirmed:
      'Uwari wamenyeshejwe ihuza abona ubutumwa ko ritagihari, cyangwa abakozi bagasabwa kumuhamagara. Ni inkuru igoye, bityo nawe muvugishe.',
    death:
      'Niba urupfu rwaranditswe kubera iri huza, rukurwaho. Uwamaze kurumenyeshwa agomba kubibwirwa n’abakozi.',
    done: 'Ntibihuye n’ibya {{partner}}: {{title}}',
  },
};
