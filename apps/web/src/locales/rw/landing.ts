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
      text: 'Tangaza umuntu, icyangombwa cyangwa ikindi kintu cyabuze cyangwa cyabonetse. Buri cyiciro gifite ifishi ngufi yacyo.',
    },
    properties: {
      title: 'Amakuru yihariye',
      text: 'Buri cyiciro kibaza amakuru y’ingenzi, nk’ibara cyangwa marike. Buri kigo gishobora kugira ibyiciro byacyo.',
    },
    location: {
      title: 'Kuyungurura ukurikije ahantu',
      text: 'Hera ku gihugu cyose, ugere aho byabereye nyirizina.',
    },
    search: {
      title: 'Gushakisha byihuse',
      text: 'Andika izina cyangwa amagambo make, urutonde ruhinduke uko wandika.',
    },
    tenants: {
      title: 'Urubuga rwa buri kigo',
      text: 'Buri kigo kigira urubuga rwacyo, rufite aderesi, konti n’amakuru byarwo.',
    },
  },
  benefits: {
    title: 'Rwakorewe kugufasha mu bihe bikomeye',
    phone: {
      title: 'Ni ubuntu, kandi ntirutwara interineti nyinshi',
      text: 'Nta cyo wishyura, nta na porogaramu ushyiramo. Rufunguka no kuri telefoni iciriritse ifite interineti igenda buhoro.',
    },
    private: {
      title: 'Amakuru yawe aguma ari ibanga',
      text: 'Rubanda ntibabona nimero ya telefoni yawe, kandi babona imeyili yawe ari uko ubishatse. Amafoto y’ibyangombwa ashyirwamo igihu.',
    },
    people: {
      title: 'Abantu ni bo bafata icyemezo',
      text: 'Porogaramu itanga igitekerezo gusa. Abakozi basuzuma buri tangazo ry’umuntu wabonetse mbere y’uko rijya ahagaragara.',
    },
  },
  lost: {
    textWithoutPeople: 'Vuga icyo wabuze, kugira ngo ugitoraguye amenye ko ugishaka.',
    title: 'Hari icyo wabuze?',
    text: 'Tangaza umuntu, icyangombwa cyangwa ikintu wabuze, kugira ngo uwabibona amenye ko ubishaka.',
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
        text: 'Fungura urutonde, wandike icyo ushaka.',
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
  },
};
