// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Aho yabonywe',
  list: 'Aho yabonywe, uhereye ku ha vuba',
  empty: 'Nta muntu uravuga ko yamubonye.',
  states: {
    unverified: 'Ntibiragenzurwa',
    verified: 'Byemejwe',
    'ruled-out': 'Byahakanywe',
  },
  by: 'na {{name}}',
  mark: {
    verified: 'Emeza',
    'ruled-out': 'Hakana',
    unverified: 'Ongera ugenzure',
  },
  marked: {
    verified: 'Byemejwe: yabonywe “{{place}}”',
    'ruled-out': 'Byahakanywe: ko yabonywe “{{place}}”',
    unverified: 'Bizongera kugenzurwa: ko yabonywe “{{place}}”',
  },
  witness: 'Umutangabuhamya: {{witness}}',
  noWitness: 'Umutangabuhamya ntiyasize izina cyangwa nimero',
  openTip: 'Fungura ikiganiro',
  byStaff: 'Byanditswe n’abakozi',
  photo: {
    witness: 'Iy’umutangabuhamya',
    report: 'Iyo mu itangazo',
    alt: 'Ifoto y’umutangabuhamya',
  },
  face: {
    pending: {
      title: 'Amasura ari kugereranywa.',
      hint: 'Si ngombwa gutegereza.',
    },
    strong: {
      title: 'Amasura arasa cyane.',
      hint: 'Si gihamya: abavandimwe n’abatagira isano na bo bashobora gusa. Isuzumire ubwawe.',
    },
    possible: {
      title: 'Amasura arasa gato.',
      hint: 'Ashobora kuba ari undi muntu. Isuzumire ubwawe.',
    },
    weak: {
      title: 'Porogaramu ibona badasa cyane.',
      hint: 'Ifoto itagaragara neza, ya kure cyangwa ishaje ishobora kubitera, ntubihakane kubera ibi gusa.',
    },
    'no-face': {
      title: 'Porogaramu nta sura yabonye ku ifoto y’umutangabuhamya.',
      hint: 'Reba imyambaro n’ahantu.',
    },
    'not-compared': {
      title: 'Amasura ntiyagereranyijwe.',
      hint: 'Itangazo rishobora kuba nta sura igaragara rifite, cyangwa gushakisha ku isura ntibikora.',
    },
  },
  log: {
    title: 'Andika aho yabonywe',
    hint: 'Ku mutangabuhamya uhamagaye cyangwa uje. Abakozi bonyine ni bo babibona.',
    save: 'Bika',
    done: 'Aho yabonywe handitswe.',
    photo: 'Ifoto y’umutangabuhamya',
    fields: {
      place: 'Yabonywe he?',
      seenOn: 'Umunsi',
      seenTime: 'Isaha',
      text: 'Ibyo umutangabuhamya yabonye',
      name: 'Izina ry’umutangabuhamya',
      phone: 'Telefoni y’umutangabuhamya',
    },
  },
};
