// Machine-translated. See docs/languages.md.
export default {
  yes: 'Yego',
  no: 'Oya',
  back: 'Subira inyuma',
  cancel: 'Reka',
  shell: {
    skip: 'Jya ku bikubiyemo',
    menu: 'Menyu',
    mainMenu: 'Menyu y’ibanze',
    footerMenu: 'Ahagana hasi',
    demo: 'Uru ni urubuga rw’igerageza. Amakuru ariho ni amahimbano.',
  },
  nav: {
    home: 'Ahabanza',
    browse: 'Amatangazo',
    post: 'Tanga itangazo',
    dashboard: 'Konti yanjye',
    signIn: 'Injira',
    logout: 'Sohoka',
  },
  notFound: {
    title: 'Urupapuro ntirwabonetse',
    text: 'Ihuza rishobora kuba rituzuye, cyangwa urupapuro rwarimuwe.',
  },
  noAccess: {
    title: 'Konti yawe ntiyemerewe gufungura uru rupapuro',
    text: 'Niba ukora hano kandi urukeneye, bisabe umuyobozi w’uru rubuga.',
  },
  crash: {
    title: 'Uru rupapuro ntirwashoboye kwerekanwa',
    reload: 'Ongera ufungure urupapuro',
  },
  landing: {
    tagline: 'Inzira y’ikoranabuhanga yo kongera guhura',
    title: 'Hari icyo wabuze? Gishakire hano…',
    intro:
      'Uwo ukunda, indangamuntu, igikapu cyasigaye muri bisi. Tubwire icyo wabuze cyangwa icyo wabonye, dufatanye kugisubiza iwabo.',
    signUp: 'Iyandikishe ubu, ni ubuntu',
    recent: 'Amatangazo aheruka',
    seeAll: 'Reba amatangazo yose',
    empty: 'Nta tangazo riratangwa',
    emptyHint:
      'Amatangazo mashya y’abantu, ibyangombwa n’ibintu byabuze cyangwa byabonetse azagaragara hano.',
    how: 'Uko bikora',
    steps: {
      report: {
        title: 'Tubwire uko byagenze',
        text: 'Bitwara iminota mike kuri telefoni iyo ari yo yose. Aho ubarizwa haguma ari ibanga, keretse uhisemo kwerekana imeyili yawe.',
      },
      search: {
        title: 'Reba mu matangazo',
        text: 'Shakisha mu byo abandi babuze n’ibyo babonye. Icyo ushaka gishobora kuba gihari.',
      },
      decide: {
        title: 'Abantu ni bo bakomerezaho',
        text: 'Porogaramu itanga igitekerezo gusa. Abakozi basuzuma buri tangazo ry’umuntu wabonetse mbere y’uko undi wese aribona.',
      },
    },
    lost: {
      title: 'Hari icyo wabuze?',
      text: 'Tangaza umuntu, icyangombwa cyangwa ikintu wabuze, kugira ngo uwabibona amenye ko ubishaka.',
    },
    found: {
      title: 'Hari icyo watoraguye?',
      text: 'Birashoboka ko hari uri kugishaka ubu. Itangazo ryawe rigufi rishobora kumuruhura.',
    },
  },
  message: {
    name: 'Izina',
    email: 'Imeyili',
    phone: 'Telefoni',
    text: 'Ubutumwa',
    send: 'Ohereza ubutumwa',
    sending: 'Biri koherezwa…',
    sent: 'Ubutumwa bwoherejwe neza.',
    failed: 'Kohereza ubutumwa ntibyakunze. Ongera ugerageze.',
    about:
      'Ku byerekeye “{{title}}”, nimero {{reference}}. Abakozi basoma ubutumwa bwawe kandi bashobora kubugeza ku watanze itangazo, hatariho imeyili na telefoni byawe.',
  },
  platform: {
    name: 'Reunion',
    title: 'Ibyabuze n’ibyabonetse: abantu, ibyangombwa n’ibintu',
    what: 'Reunion iha polisi, ikigo gitwara abagenzi, ikibuga cy’indege cyangwa umuryango utabara urubuga rwabyo, aho abantu batangaza ibyabuze n’ibyabonetse, bagashakisha bakoresheje izina cyangwa ifoto.',
    where:
      'Buri rubuga rugira aderesi, konti n’amakuru byarwo. Niba ushaka umuntu cyangwa ikintu, koresha aderesi ikigo cyaguhaye.',
    demos: 'Gerageza urubuga rw’icyitegererezo',
  },
};
