// Machine-translated. See docs/languages.md.
export default {
  neverPay: {
    title: 'Ntukigere wishyura.',
    text: 'Nihagira ugusaba amafaranga ngo aguhe amakuru, cyangwa ngo agusubize umuntu cyangwa ikintu, bwira abakozi bacu.',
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
    },
    release: 'Butange',
    discard: 'Buhagarike',
  },
  reply: {
    label: 'Igisubizo cyawe',
    withDecision:
      'Saba ibindi bisobanuro, cyangwa wandike ubutumwa buherekeza icyemezo cyawe, nk’aho yagusanga.',
    send: 'Ohereza',
    approve: 'Emeza ubusabe',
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
    reject: {
      button: 'Anga ubusabe',
      question: 'Wange ubu busabe?',
    },
    revoke: {
      button: 'Kuraho iyemezwa',
      question: 'Ukureho iyemezwa?',
    },
    final: 'Nta wuzongera kwandika hano, kandi ntibisubizwa inyuma.',
  },
};
