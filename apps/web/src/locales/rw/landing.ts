// Machine-translated. See docs/developer/languages.md.
export default {
  features: {
    title: 'Ibyo ushobora gukorera hano',
    photo: {
      title: 'Gushakisha ifoto n’ubwenge buhangano',
      text: 'Gereranya ifoto y’umuntu wabuze n’amafoto ari mu matangazo. Porogaramu yerekana abasa na we, umuntu akaba ari we wemeza.',
    },
    categories: {
      title: 'Gutangaza mu byiciro',
      text: 'Tangaza uwo wabuze cyangwa icyo wabuze, n’ibyo wabonye. Buri bwoko bw’itangazo bufite ifishi ngufi yabwo.',
      textWithoutPeople:
        'Tangaza icyo wabuze cyangwa watoraguye. Buri bwoko bufite ifishi ngufi yabwo.',
    },
    properties: {
      title: 'Amakuru yihariye',
      text: 'Buri cyiciro kibaza amakuru y’ingenzi, nk’ibara cyangwa marike. Buri kigo gishobora kugira ibyiciro byacyo.',
    },
    location: {
      title: 'Kuyungurura ukurikije ahantu',
      text: 'Yungurura urutonde ugere aho byabereye.',
    },
    search: {
      title: 'Gushakisha byihuse',
      text: 'Andika amagambo make. Ikosa rito mu myandikire nta cyo ritwara.',
    },
    tenants: {
      title: 'Urubuga rwa buri kigo',
      text: 'Buri kigo kigira urubuga rwacyo, rufite aderesi, konti n’amakuru byarwo.',
    },
    forOrganisations: 'Ku bigo',
  },
  benefits: {
    title: 'Rwakorewe kugufasha mu bihe bikomeye',
    phone: {
      title: 'Ni ubuntu, kandi ntirutwara interineti nyinshi',
      text: 'Nta cyo wishyura, nta na porogaramu ushyiramo. Rufunguka no kuri telefoni iciriritse ifite interineti igenda buhoro.',
    },
    private: {
      title: 'Amakuru yawe aguma ari ibanga',
      text: 'Rubanda ntibabona nimero ya telefoni yawe, kandi babona imeyili yawe ari uko ubishatse.',
      documents: 'Amafoto y’ibyangombwa ashyirwamo igihu.',
    },
    people: {
      title: 'Abantu ni bo bafata icyemezo',
      text: 'Porogaramu itanga igitekerezo gusa. Abakozi basuzuma buri tangazo ry’umuntu wabonetse mbere y’uko rijya ahagaragara.',
    },
  },
  lost: {
    textWithoutPeople: 'Vuga icyo wabuze, kugira ngo ugitoraguye amenye ko ugishaka.',
    title: 'Hari icyo wabuze?',
    text: 'Vuga uwo wabuze cyangwa icyo wabuze, kugira ngo uwabibona amenye ko ubishaka.',
    action: 'Tangaza icyatakaye',
  },
  found: {
    title: 'Hari icyo watoraguye?',
    text: 'Birashoboka ko hari uri kugishaka ubu. Itangazo ryawe rigufi rishobora kumuruhura.',
    action: 'Tangaza icyatoraguwe',
  },
  video: {
    title: 'Reba uko bikora',
    lead: 'Videwo ngufi itagira amajwi, yafatiwe ku rubuga rw’igerageza ruriho amakuru y’amahimbano. Yerekana izi ntambwe enye.',
    steps: {
      browse: {
        title: 'Shakisha mu matangazo',
        text: 'Andika icyo ushaka.',
      },
      open: {
        title: 'Itegereze neza',
        text: '“Reba byinshi” yerekana ifoto, itariki n’ahantu.',
      },
      report: {
        title: 'Ntukibonye? Gitangaze',
        text: 'Vuga icyo wabuze n’igihe wakiburiye.',
      },
      reference: {
        title: 'Bika nimero y’itangazo ryawe',
        text: 'Itangazo ryawe rihabwa nimero ngufi ushobora kuvuga kuri telefoni.',
      },
    },
  },
  contact: {
    title: 'Twandikire',
    lead: 'Baza ikibazo, cyangwa utubwire icyo uzi ku itangazo. Niba hari uri mu kaga, banza uhamagare polisi.',
    phone: 'Telefoni',
    email: 'Imeyili',
    location: 'Aho dukorera',
    leadWithoutPeople: 'Baza ikibazo, cyangwa utubwire icyo uzi ku itangazo.',
  },
  hero: {
    title: 'Hari icyo wabuze? Gishakire hano…',
    intro:
      'Uwo ukunda, indangamuntu, igikapu cyasigaye muri bisi. Tubwire icyo wabuze cyangwa icyo wabonye. Nta konti ukeneye.',
    introOnlyPeople: 'Tubwire uwabuze, cyangwa uwo wabonye. Nta konti ukeneye.',
    introWithoutPeople:
      'Telefoni, imfunguzo, igikapu cyibagiranye. Tubwire icyabuze cyangwa icyo watoraguye. Nta konti ukeneye.',
    titleOnlyPeople: 'Hari uwo ushaka? Tangirira hano…',
    lost: 'Nabuze…',
    found: 'Nabonye…',
    card: 'Natoraguye indangamuntu',
    signUp: 'Iyandikishe ubu, ni ubuntu',
    photo: 'Shakisha ukoresheje ifoto',
  },
  search: {
    label: 'Shakisha mu matangazo',
    submit: 'Shakisha',
    person: 'Izina cyangwa ahantu',
    document: 'Izina cyangwa nimero',
    any: 'Izina cyangwa ikintu',
    item: 'Ni iki?',
  },
  recent: {
    title: 'Amatangazo mashya',
    empty: 'Nta tangazo rifunguye rihari ubu.',
    all: 'Reba amatangazo yose',
  },
  foundPeople: {
    title: 'Abantu babonetse',
    empty: 'Nta muntu wabonetse uri ku rutonde.',
    all: 'Reba ababonetse bose',
  },
  team: { title: 'Itsinda ryacu' },
  plain: {
    results: 'Ibyabonetse',
    none: 'Nta cyabonetse. Gerageza amagambo make, cyangwa indi myandikire.',
    near: 'Birasa, ariko amagambo yose ntahura',
    next: 'Ibindi byabonetse',
    report: 'Tangaza ibyo wabuze',
    quote: 'Nuhamagara cyangwa wandika, vuga nimero y’itangazo.',
    full: 'Urubuga rwose',
  },
};
