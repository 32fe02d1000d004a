// Machine-translated. See docs/developer/languages.md.
export default {
  console: 'Ibiro by’ushinzwe sisitemu',
  consoleLead:
    'Ni iby’abacunga iyi serivisi. Niba ushaka gukoresha urubuga, injirira kuri aderesi yarwo.',
  signIn: 'Injira',
  backToSignIn: 'Subira aho winjirira',
  signOut: 'Sohoka',
  forgot: 'Wibagiwe ijambobanga? Bona ihuza rikora rimwe ukoresheje ibi kuri seriveri:',
  lockedOut:
    'Watakaje telefoni na kode z’ingoboka? Koresha ibi kuri seriveri, wongereho imeyili yawe:',
  account: 'Konti',
  deadLink: 'Iri huza ntirigikora',
  setUp: {
    title: 'Tegura konti yawe y’ushinzwe sisitemu',
    lead: 'Ushinzwe sisitemu afungura kandi agacunga imbuga. Niba imeyili yawe isanzwe ari iy’ushinzwe sisitemu, ibi bishyiraho ijambobanga rishya.',
    action: 'Bika ufungure ibiro',
    newLink:
      'Ihuza rikora rimwe, mu masaha 24. Kugira ngo ubone irindi, koresha ibi kuri seriveri:',
  },
  fields: {
    name: 'Izina ry’urubuga',
    nameHint: 'Abasura baribona kuri buri paji. Rishobora guhindurwa nyuma.',
    slug: 'Izina ryo muri aderesi',
    slugHint: 'Igice cya mbere cya aderesi y’urubuga. Ntigishobora guhindurwa nyuma.',
    free: '{{address}} iraboneka',
    retired:
      '{{address}} yari iy’urubuga rwasibwe. Ibyapa na imeyili bya kera bishobora kuba bikiyiganaho.',
    admin: {
      operator: 'Umuyobozi warwo wa mbere',
      enterprise: 'Ibikwerekeyeho',
    },
    adminHint: {
      operator: 'Muhe ijambobanga wowe ubwawe, umusabe kurihindura.',
      enterprise: 'Uzaba umuyobozi wa mbere w’urubuga.',
    },
    firstName: 'Izina bwite',
    lastName: 'Izina ry’umuryango',
    email: 'Imeyili',
    password: 'Ijambobanga',
    passwordHint: 'Nibura inyuguti {{min}}.',
    show: 'Erekana ibyo nanditse',
  },
  create: {
    title: 'Urubuga rushya',
    lead: 'Urubuga rugira aderesi, konti n’amatangazo byarwo, kandi ruhita rukora.',
    action: 'Fungura urubuga',
    setQuotas: 'Shyiraho imibare ntarengwa',
  },
  ready: {
    title: '{{name}} rwiteguye',
    next: 'Injiramo nka {{email}} wongeremo ikirango, ibyiciro, ahantu n’abakozi.',
    open: 'Jya ku rubuga',
  },
  start: {
    title: 'Tangiza urubuga rwawe',
    lead: 'Ni iby’ikigo cyita ku byabuze n’ibyabonetse. Tukoherereza ihuza kuri imeyili, ukahahitiramo ijambobanga.',
    closed: 'Hano, ushinzwe sisitemu wenyine ni we ufungura imbuga. Baza abacunga iyi serivisi.',
    action: 'Nyoherereza ihuza',
    sent: 'Reba imeyili yawe',
    sentTo:
      'Twohereje ihuza kuri {{email}}. Rifungure mu masaha 24 kugira ngo ufungure urubuga rwawe.',
    again: 'Kosora cyangwa wongere wohereze',
  },
  confirm: {
    title: 'Intambwe ya nyuma',
    lead: 'Genzura aderesi ya {{name}}, uhitemo n’ijambobanga rya {{email}}.',
    dead: 'Ihuza rikora rimwe, mu masaha 24. Niba wararikoresheje, injirira kuri aderesi y’urubuga rwawe.',
  },
  portals: {
    title: 'Imbuga',
    lead: 'Urubuga rwa buri kigo, n’ibyo rukoresha.',
    none: 'Nta rubuga rurahaba',
    noMatch: 'Nta rubuga ruhuye n’ibyo ushaka',
  },
  portal: {
    deleted: 'Urubuga rwasibwe',
    unknown: 'Urwo rubuga ntirubaho',
  },
  status: {
    active: 'Rurakora',
    suspended: 'Rwahagaritswe',
    deleting: 'Ruri gusibwa',
  },
  usage: {
    title: 'Imikoreshereze',
    lead: 'Ni imibare gusa. Ibi biro ntibishobora gufungura amatangazo y’urubuga.',
    reports: 'Amatangazo',
    photos: 'Amafoto',
    photoBytes: 'Ububiko',
    accounts: 'Konti',
    staff: 'Abakozi',
    failedJobs: 'Ibyananiranye',
    of: 'kuri {{quota, number}}',
  },
  quotas: {
    title: 'Imibare ntarengwa',
    lead: 'Siga akazu karimo ubusa niba nta mubare ntarengwa. Kuwugabanya nta cyo bisiba, kandi itangazo ry’umuntu wabuze cyangwa wabonetse ntiryigera ryangwa.',
    none: 'Nta mupaka',
    save: 'Bika imibare',
    saved: 'Imibare ntarengwa yabitswe.',
  },
  standing: {
    title: 'Guhagarika cyangwa gusiba',
    active:
      'Guhagarika bifunga urubuga ariko bikabika amakuru yarwo yose. Urubuga rwahagaritswe ni rwo rwonyine rushobora gusibwa.',
    suspended:
      'Nta wushobora gukoresha uru rubuga, na imeyili zarwo zirategereje. Amakuru yarwo yose arabitswe.',
    deleting: 'Ushobora kuva kuri iyi paji. Gusiba birakomeza ubwabyo.',
    suspend: 'Hagarika',
    suspendQuestion: 'Guhagarika {{name}}?',
    suspendWarning:
      'Abasura n’abakozi bahita bakumirwa, harimo n’imiryango ishakisha abantu. Ushobora kurusubukura igihe cyose.',
    isSuspended: 'Urubuga rwahagaritswe.',
    resume: 'Subukura',
    isResumed: 'Urubuga rwongeye gufungurwa.',
    delete: 'Siba',
    deleteQuestion: 'Gusiba {{name}}?',
    deleteWarning:
      'Amatangazo, amafoto, konti n’igitabo cy’igenzura byarwo birasibwa. Ntibishobora kugarurwa.',
    typeSlug: 'Andika “{{slug}}” wemeze',
    deleteForGood: 'Siba burundu',
    working: 'Amakuru n’amadosiye yarwo biri gusibwa…',
    stalled:
      'Gusiba byahagaze bitarangiye. Igitabo cya seriveri kivuga impamvu. Nimara gukemuka, ongera usibe kugira ngo birangire.',
  },
  signUp: {
    title: 'Kwiyandikisha',
    allow: 'Emerera ibigo kwitangiriza urubuga',
    allowLead: 'Umuntu wese wemeje imeyili ahita abona urubuga, utabanje kubyemeza.',
    on: 'Birafunguye. Ifishi iri kuri {{address}}',
    off: 'Birafunze. Abashinzwe sisitemu bonyine ni bo bafungura imbuga.',
    quotas: 'Imibare ntarengwa y’izi mbuga',
    quotasLead:
      'Buri rubuga rutangirana iyi mibare, ukazashobora kuyihindura nyuma. Siga akazu karimo ubusa niba nta mubare ntarengwa.',
  },
  log: {
    title: 'Amateka',
    lead: 'Ibyakozwe ku mbuga, ku bashinzwe sisitemu no ku kwiyandikisha. Nta wushobora kubihindura hano.',
    none: 'Nta kiraba',
    actions: {
      tenant: {
        created: 'Urubuga “{{subject}}” rwafunguwe',
        'signed-up': 'Urubuga “{{subject}}” rwafunguwe binyuze mu kwiyandikisha',
        suspended: 'Urubuga “{{subject}}” rwahagaritswe',
        resumed: 'Urubuga “{{subject}}” rwasubukuwe',
        'quotas-changed': 'Imibare ntarengwa ya “{{subject}}” yahinduwe',
        'deletion-started': 'Gusiba “{{subject}}” byatangiye',
        deleted: 'Urubuga “{{subject}}” rwasibwe',
      },
      'sign-up': {
        opened: 'Kwiyandikisha byafunguwe',
        closed: 'Kwiyandikisha byafunzwe',
        'quotas-changed': 'Imibare ntarengwa yo kwiyandikisha yahinduwe',
      },
      operator: {
        added: 'Ushinzwe sisitemu {{subject}} yongewemo',
        'two-step-enabled': 'Ushinzwe sisitemu {{subject}} yashyizeho kwemeza mu ntambwe ebyiri',
        'two-step-disabled': 'Kwemeza mu ntambwe ebyiri byakuwe ku ushinzwe sisitemu {{subject}}',
        'recovery-code-used': 'Ushinzwe sisitemu {{subject}} yakoresheje kode y’ingoboka',
        'password-set': 'Ushinzwe sisitemu {{subject}} yahawe ijambobanga rishya',
        removed: 'Ushinzwe sisitemu {{subject}} yakuwemo',
      },
    },
  },
};
