// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Ibizaba',
  named: '“{{title}}” ({{reference}})',
  unnamed: 'Itangazo {{reference}}',
  refused: 'Ibi ntibishoboka',
  leftOut: 'Aya aguma uko ari',
  unfitting: 'Iri herezo ntirishoboka kuri: {{titles}}',
  failed: 'Ntitwashoboye kumenya ingaruka zabyo',
  reports: {
    pending: '{{report}} ritegereza gusuzumwa n’abakozi.',
    open: {
      public: '{{report}} rirongera gufungurwa, ribonwe na bose.',
      members: '{{report}} rirongera gufungurwa, ribonwe n’abinjiye muri konti.',
      staff: '{{report}} rirongera gufungurwa, ribonwe gusa n’uwaritanze n’abakozi.',
    },
    missing: {
      public:
        '{{report}} rirongera kwereka rubanda ko uyu muntu yabuze. Bose babona izina n’amafoto.',
      members: '{{report}} rirongera kwereka abinjiye muri konti ko uyu muntu yabuze.',
      staff:
        '{{report}} rirongera kuvuga ko uyu muntu yabuze, ribonwe gusa n’uwaritanze n’abakozi.',
    },
    closes: '{{report}} rirasozwa: {{ending}}. Rizabonwa gusa n’uwaritanze n’abakozi.',
    closesListed:
      '{{report}} rirasozwa: {{ending}}. Riguma ku rutonde nk’iryakemutse iminsi itarenze 14.',
    hidden: '{{report}} rirahishwa. Rizabonwa gusa n’uwaritanze n’abakozi.',
    expired: '{{report}} rirarenza igihe.',
    merged: '{{report}} rishyirwa ku ruhande kuko risa n’irindi.',
    deleted: '{{report}} rirasibwa.',
    erased: '{{report}} rirasibwa burundu.',
  },
  claims: {
    ends: '{{name}} afite ubusabe, burahagarara.',
    code: '{{name}} afite kode yo gufata, ntizongera gukora.',
    codeAndTold: '{{name}} afite kode yo gufata, kandi azabimenyeshwa. Kode ntizongera gukora.',
  },
  matches: {
    walkIn:
      '{{claimant}} afatwa nka nyiri {{lost}}, ryanditswe n’umukozi, kandi kumushyikiriza bizarisoza. Komeza gusa niba wabisuzumye.',
    confirmed: 'Ihuza rya {{lost}} na {{found}} riremezwa.',
    ended: 'Ihuza ryemejwe rya {{lost}} na {{found}} rirahagarara.',
    unseen: {
      confirmed: 'Ihuza n’irindi tangazo riremezwa.',
      ended: 'Ihuza ryemejwe n’irindi tangazo rirahagarara.',
    },
  },
  roles: {
    owner: 'Uwatangaje ibura',
    finder: 'Uwatangaje iboneka',
    claimant: 'Ugisaba',
  },
  namedRoles: {
    owner: '{{name}}, watangaje ibura,',
    finder: '{{name}}, watangaje iboneka,',
    claimant: '{{name}}, ugisaba,',
  },
  told: {
    call: '{{who}} ntaboneka: ashyirwa ku rutonde rw’abo guhamagara.',
    not: '{{who}} ntazamenyeshwa: nta butumwa bwamugeraho.',
    somehow: '{{who}} azamenyeshwa.',
    nobody: 'Nta muntu umenyeshwa.',
    by: '{{who}} azamenyeshwa {{ways}}.',
    byAndCall: '{{who}} azamenyeshwa {{ways}}, kandi ashyirwe ku rutonde rw’abo guhamagara.',
    textAndCall:
      '{{who}} azabona SMS imusaba gusa kutuvugisha: ashyirwa ku rutonde rw’abo guhamagara.',
  },
  changed: {
    title: 'Iri tangazo ryahindutse',
    lookAgain: 'Nta cyakozwe. Banza urebe ibyahindutse mbere yo gufata icyemezo.',
    deleted: '{{report}} ryarasibwe.',
    caseOnly: 'Ibirimo ntibyahindutse. Hari ikindi gishya, nk’icyemezo ku busabe cyangwa ku ihuza.',
    was: 'Mbere: {{value}}',
    empty: '(nta kirimo)',
    status: 'Imiterere',
    reason: 'Impamvu ryahishwe',
    photos: 'Amafoto',
    office: 'Ibiro',
    inTransit: 'Cyoherejwe ahandi',
    inside: 'Kiri mu kindi kintu',
    keptAt: 'Aho kibitswe',
    newPhotos: '{{total}} (amashya: {{added}})',
    showEmail: 'Imeyili igaragara ku itangazo',
    photoAges: 'Imyaka ku mafoto',
  },
  handoverFirst: {
    staff:
      'Umwana, cyangwa ushobora kuba we, ahuzwa n’abe gusa binyuze mu ishyikirizwa, hagenzuwe umurera.',
    others:
      'Umwana, cyangwa ushobora kuba we, ahuzwa n’abe gusa n’abakozi bacu, bagenzura umurera. Bavugishe.',
    start: 'Gushyikiriza',
  },
  publish: {
    forStaff: 'Emeza ku bakozi gusa',
    done: 'Ryatangajwe: {{title}} ({{audience}})',
    doneForStaff: 'Ryemewe, ku bakozi gusa: {{title}}',
    shown: 'Ryatangajwe: {{title}}',
    childQuestion: 'Urereka umwana abatari abakozi?',
    childMeans: 'Izina n’amafoto bya {{title}} bizabonwa na: {{audience}}.',
    childAdvice:
      'Rekera iri tangazo abakozi gusa, keretse ufite impamvu ifatika. Umuntu utazwi ashobora kurikoresha yiyita uwo mu muryango. Uko byagenda kose rigereranywa n’abantu babuze.',
    personQuestion: 'Uratangaza {{title}}?',
    personMeans:
      'Abandi bazabona izina, amafoto, ibisobanuro n’agace. Banza ubaze uwo muntu, niba bishoboka.',
  },
  hide: {
    question: 'Urahisha iri tangazo?',
    reason: 'Kuki rihishwa?',
    reasonHint: 'Uwaritanze azabisoma.',
    dropsOutcome: 'Ntirizongera kubarwa nk’iryakemutse.',
    done: 'Ryahishwe: {{title}}',
  },
  reopen: {
    question: 'Urongera gufungura iri tangazo?',
    renew: 'Ongera igihe',
    done: 'Ryongeye gufungurwa: {{title}}',
  },
  ways: {
    app: 'ku rubuga',
    mail: 'kuri imeyili',
    text: 'kuri SMS',
    and: '{{others}} no {{last}}',
  },
  death: {
    title: 'Kwandika urupfu',
    record: 'Andika urupfu',
    untold: 'Urupfu rwanditswe, umuryango nturamenyeshwa',
    already: 'Dosiye yisoza iyo abagomba guhamagarwa bose bamaze kumenyeshwa.',
    staysOpen:
      'Dosiye ikomeza gufunguka, kandi umuryango nta mpinduka ubona, kugeza abakozi banditse ko wamenyeshejwe.',
    call: '{{who}} nta cyo yohererezwa, agomba kubibwirwa n’abakozi: ashyirwa ku rutonde rw’abo guhamagara.',
  },
  transfer: {
    title: 'Kwandika iyimurwa',
    record: 'Andika iyimurwa',
    where: 'Yimuriwe he?',
    whereHint: 'Ibitaro, ikigo cyangwa sitasiyo imufite ubu. Abakozi bonyine ni bo babibona.',
  },
};
