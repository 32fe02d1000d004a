// Machine-translated. See docs/languages.md.
export default {
  account: {
    firstName: 'Izina bwite',
    lastName: 'Izina ry’umuryango',
    email: 'Imeyili',
    password: 'Ijambobanga',
    newPassword: 'Ijambobanga rishya',
    confirmPassword: 'Emeza ijambobanga',
    passwordHint: 'Nibura inyuguti {{min}}.',
    noAnswer: 'Habaye ikibazo. Ongera ugerageze nyuma.',
    backToSignIn: 'Subira aho binjirira',
  },
  signIn: {
    title: 'Injira',
    lead: 'Murakaza neza.',
    leadToContinue: 'Injira cyangwa wiyandikishe, duhite tukugeza ku rupapuro washakaga.',
    leadPrivate: 'Uru rubuga ni urw’abatumiwe gusa. Injira kugira ngo ururebe.',
    askForInvitation: 'Nta konti ufite? Saba abakozi bacu ubutumire.',
    or: 'cyangwa',
    forgot: 'Wibagiwe ijambobanga?',
    noAccount: 'Nta konti ufite?',
    register: 'Iyandikishe',
  },
  signUp: {
    leadPrivate:
      'Uru rubuga ni urw’abatumiwe gusa. Saba abakozi bacu ubutumire kugira ngo ubone konti.',
    title: 'Fungura konti yawe',
    lead: 'Ni ubuntu. Turakoherereza kode kuri imeyili kugira ngo twemeze ko ari iyawe.',
    submit: 'Iyandikishe',
    failed: 'Kwiyandikisha ntibyakunze',
    noAnswer: 'Habaye ikibazo. Ongera ugerageze.',
  },
  reset: {
    title: 'Shyiraho ijambobanga rishya',
    lead: 'Hitamo ijambobanga rishya. Rizatangira gukora umaze kwandika kode tukoherereza kuri imeyili.',
    submit: 'Hindura ijambobanga',
    notification: 'Imenyesha',
    sent: 'Niba {{email}} ifite konti hano, kode iri mu nzira. Yandike ku rupapuro rukurikira uhindure ijambobanga.',
  },
  code: {
    title: 'Reba muri imeyili yawe',
    lead: 'Andika kode y’imibare itanu twakoherereje kuri imeyili.',
    leadFor: 'Andika kode y’imibare itanu twohereje kuri {{email}}.',
    label: 'Kode',
    digit: 'Umubare wa {{position}} muri {{total}}',
    submit: 'Emeza kode',
    resend: 'Ohereza indi kode',
    resent: 'Indi kode iri mu nzira',
    nothingCame: {
      'sign-up':
        'Nta kode wabonye? Reba muri “Spam”. Niba iyi imeyili isanzwe ifite konti, ubutumwa bwacu burabivuga kandi nta kode iba irimo.',
      'password-reset':
        'Nta kode wabonye? Reba muri “Spam”. Tuyoherereza gusa imeyili ifite konti hano.',
      'sign-in':
        'Nta SMS wabonye? Ishobora gutinda umunota umwe cyangwa ibiri. Reba ko nimero ari yo, kandi ko telefoni ifite rezo.',
      'add-phone':
        'Nta SMS wabonye? Ishobora gutinda umunota umwe cyangwa ibiri. Reba ko nimero ari yo, kandi ko telefoni ifite rezo.',
      'add-email':
        'Nta kode wabonye? Reba muri “Spam”. Imeyili isanzwe ifite konti hano ntihabwa kode.',
    },
    passwordChanged: 'Ijambobanga ryawe ryahinduwe.',
    verified: 'Winjiye neza',
    mailFolderTitle: 'Uru rubuga rw’igerageza ntirwohereza imeyili nyazo',
    mailFolder: 'Ubutumwa bwabitswe muri ubu bubiko nka dosiye ya .eml. Kode iri mu mutwe wabwo.',
    leadForPhone: 'Andika kode y’imibare itanu iri muri SMS yacu kuri {{phone}}.',
    submitTexted: 'Emeza kode',
    resendText: 'Ongera wohereze SMS',
    textResent: 'Indi SMS iri mu nzira',
    changeNumber: 'Koresha indi nimero',
    notAsked: 'Ntitwashoboye kohereza kode',
    textFailedTitle: 'SMS ntiyageze kuri telefoni',
    textFailed: 'Reba ko nimero ari yo, wongere wohereze SMS. Nibyanga, vugana n’abakozi bacu.',
    textFolderTitle: 'Uru rubuga rw’igerageza rubika SMS mu bubiko',
    textFolder: 'Kode iri muri dosiye ya .json iheruka hano:',
  },
  refused: {
    byEmail: 'Injira ukoresheje imeyili',
    newAccount: 'Fungura konti nshya',
  },
  heldBack: {
    title: 'Winjiye',
    text: 'Iyi nimero imaze igihe kinini idakoreshwa hano, kandi nimero ishobora guhabwa undi muntu. Ni yo mpamvu amatangazo ya kera yerekeye abantu abaye ashyizwe ku ruhande. Niba hari irigifunguye, abakozi bacu bazaguhamagara mbere y’uko ryongera kugaragara hano.',
    continue: 'Komeza',
  },
};
