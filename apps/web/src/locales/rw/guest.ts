// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Itangazo ryawe',
  sentTitle: 'Twakiriye itangazo ryawe',
  reference: 'Nimero y’itangazo ryawe',
  referenceHint: 'Uyivuge igihe cyose uhamagaye cyangwa udusuye.',
  details: 'Ibiri mu itangazo',
  signIn: 'Injira',
  signUp: 'Fungura konti',
  state: {
    pending: 'Abakozi bacu babanza kurisuzuma. Kugeza ubwo, nta wundi ushobora kuribona hano.',
    open: 'Abakozi bacu bararisuzumye, kandi rirafunguye.',
    public: 'Buri wese ashobora kuribona ku rutonde.',
    merged: 'Ibi byatangajwe kabiri, bityo abakozi bacu bahuje ayo matangazo yombi.',
  },
  meanwhile: {
    title: 'Icyo wakora ku cyo watoraguye',
    text: 'Kibike neza, cyangwa ukizanire abakozi bacu ubu. Nyiracyo naboneka, tuzakumenyesha. Ntugihe umuntu uvuga gusa ko ari icye.',
  },
  link: {
    title: 'Ihuza ryawe ry’ibanga',
    hint: 'Ribike, kugira ngo urebe aho itangazo ryawe rigeze. Urifite wese ashobora gusoma itangazo ryose no kurikuraho. Kuri telefoni musangiye, riguma mu mateka ya mushakisha.',
    copy: 'Koporora ihuza',
    share: 'Ryiyoherereze',
  },
  confirm: {
    phoneTitle: 'Emeza nimero yawe',
    phoneText:
      'Emeza {{phone}} kugira ngo uhindure itangazo ryawe kandi ubone ibihuye na ryo. Birakwinjiza kuri iyi telefoni. Ushobora kubisimbuka: itangazo ryawe rikomeza kugira agaciro.',
    textMe: 'Nyoherereza kode kuri SMS',
    skip: 'Si ubu',
    done: 'Nimero yawe yemejwe.',
    otherTitle: 'Kurihindura no kubona ibihuye na ryo',
    emailText:
      'Fungura konti ukoresheje {{email}}, itangazo rijye muri iyo konti. Niba usanzwe uyifite, fungura ihuza twohereje kuri iyo imeyili, hanyuma winjire.',
    emailConfirmed: 'Injira ukoresheje {{email}}, cyangwa uyifunguze konti.',
    staffTitle: 'Kurihindura',
    otherAccount: 'Iri tangazo ntiriri muri konti winjiyemo.',
    staffText: 'Vugana n’abakozi bacu, ubabwire nimero {{reference}}.',
  },
  takeBack: {
    button: 'Kuraho iri tangazo',
    question: 'Urakuraho iri tangazo?',
    means:
      'Rivanwa ku ntonde zose no mu ishakisha, ubusabe n’ibihuye na ryo birahagarara, kandi iri huza ntiryongera gukora.',
    action: 'Rikureho',
    done: 'Itangazo ryawe ryakuweho',
  },
  dead: {
    title: 'Iri huza nta tangazo rifungura',
    text: 'Ihuza rishobora kuba rituzuye, cyangwa itangazo rikaba ryarakuweho cyangwa ryarasibwe. Niba ryaragiye muri konti yawe, urarisangamo umaze kwinjira.',
  },
  desk: {
    title: 'Icyangombwa cyanditseho iki?',
    reading: {
      none: 'Gihuzwa gusa n’izina cyangwa nimero yacyo. Bibikwa iyo utangaje.',
      busy: 'Turi gusoma ifoto… Ushobora kuba wandika.',
      read: 'Porogaramu ishobora gusoma nabi. Gereranya buri kintu n’ifoto mbere yo gutangaza.',
      nothing: 'Nta cyasomwe neza. Andika ibyo ubona.',
      failed: 'Ifoto ntiyashoboye gusomwa ubu. Andika ibyo ubona.',
    },
    suggested: 'Byakuwe ku ifoto',
    enter: 'tangaza',
    blankQuestion: 'Uragitangaza nta zina cyangwa nimero?',
    blankMeans:
      'Ntigishobora guhuzwa n’icyabuze, kandi nyiracyo ntiyakibona ashakishije izina rye, kugeza igihe bizongerwamo.',
  },
};
