// Machine-translated. See docs/languages.md.
export default {
  reports: {
    add: 'Itangazo rishya',
    edit: 'Hindura',
    handOver: 'Gushyikiriza',
    update: 'Vugurura',
    editing: 'Hindura {{title}}',
    yes: 'Yego',
    no: 'Oya',
    notGiven: 'Ntibyatanzwe',
    noPhoto: 'Nta foto ihari',
    noImage: 'Nta foto',
    anyStatus: 'Imiterere yose',
    direction: 'Uko byagenze',
    anyDirection: 'Ibyabuze n’ibyabonetse',
    category: 'Icyiciro',
    anyCategory: 'Ibyiciro byose',
    emptyHint: 'Amatangazo agaragara hano akimara gutangwa.',
    deleteWarning:
      'Itangazo risibwe rihita riva ku ntonde zose no mu ishakisha, hamwe n’amafoto yaryo.',
    resolveWarning:
      'Abantu bandikwa ko bahujwe n’ababo, ibintu bikandikwa ko byasubijwe. Niba byarangiye ukundi, nk’umuntu udashaka kuvugishwa, fungura itangazo.',
    moves: {
      publish: 'Tangaza',
      hide: 'Hisha',
      reopen: 'Ongera ufungure',
    },
    done: {
      publish: 'Ryatangajwe: {{title}}',
      publishForStaff: 'Ryatangarijwe abakozi gusa: {{title}}',
      hide: 'Ryahishwe: {{title}}',
      reopen: 'Ryongeye gufungurwa: {{title}}',
    },
  },
  screens: {
    all: {
      title: 'Amatangazo yose',
      empty: 'Nta tangazo ryabonetse.',
    },
    review: {
      title: 'Bitegereje isuzuma',
      empty: 'Nta gitegereje gusuzumwa',
      emptyHint:
        'Amatangazo y’abantu babonetse, n’andi agenwa n’amabwiriza y’urubuga, ategerereza hano kugeza abakozi bayatangaje.',
    },
    lostDocuments: {
      title: 'Ibyangombwa byatakaye',
      empty: 'Nta cyangombwa cyatakaye kiri ku rutonde.',
      updated: 'Icyangombwa cyavuguruwe.',
      updateFailed: 'Kuvugurura icyangombwa ntibyakunze',
      deleted: 'Icyangombwa cyasibwe.',
      deleteFailed: 'Gusiba icyangombwa ntibyakunze',
    },
    lostPersons: {
      title: 'Abantu babuze',
      empty: 'Nta muntu wabuze uri ku rutonde.',
      updated: 'Itangazo ry’umuntu wabuze ryavuguruwe.',
      updateFailed: 'Kuvugurura itangazo ry’umuntu wabuze ntibyakunze.',
      deleted: 'Itangazo ry’umuntu wabuze ryasibwe.',
      deleteFailed: 'Gusiba itangazo ry’umuntu wabuze ntibyakunze.',
      deleteError: 'Gusiba itangazo ntibyakunze: {{message}}',
    },
    foundPersons: {
      title: 'Abantu babonetse',
      empty: 'Nta muntu wabonetse wo kwerekana.',
      updated: 'Itangazo ryavuguruwe.',
      updateFailed: 'Kuvugurura itangazo ry’umuntu wabonetse ntibyakunze.',
      deleted: 'Itangazo ry’umuntu wabonetse ryasibwe.',
      deleteFailed: 'Gusiba itangazo ry’umuntu wabonetse ntibyakunze.',
    },
    foundDocuments: {
      title: 'Ibyangombwa byatoraguwe',
      empty: 'Nta cyangombwa cyatoraguwe kiri ku rutonde.',
      updated: 'Icyangombwa cyavuguruwe.',
      updateFailed: 'Kuvugurura icyangombwa ntibyakunze.',
      deleted: 'Icyangombwa cyasibwe.',
      deleteFailed: 'Gusiba icyangombwa ntibyakunze.',
    },
    items: {
      title: 'Ibindi bintu',
      empty: 'Nta kintu kiri ku rutonde.',
      updated: 'Ikintu cyavuguruwe.',
      updateFailed: 'Kuvugurura ikintu ntibyakunze.',
      deleted: 'Ikintu cyasibwe.',
      deleteFailed: 'Gusiba ikintu ntibyakunze.',
    },
  },
};
