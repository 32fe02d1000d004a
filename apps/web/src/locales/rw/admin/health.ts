// Machine-translated. See docs/developer/languages.md.
export default {
  health: {
    lanes: {
      interactive: 'Gushakisha no gusoma amafoto',
      mail: 'Imeyili',
      normal: 'Amatangazo mashya n’ayahinduwe',
      bulk: 'Kwinjiza amakuru n’indi mirimo minini',
      outbound: 'Guhamagara izindi sisitemu',
    },
    index: 'Urutonde rw’amafoto n’ibisobanuro',
    upToDate: 'Nta kitegereje',
    behind: '{{pending}} bitegereje, bikererewe {{time}}',
    models: 'Moderi n’inyongera',
    work: 'Imirimo ya sisitemu',
    jobs: {
      pending: 'Bitegereje',
      failed: 'Ibyanze',
    },
    failures: 'Imirimo yanze',
    noFailures: 'Nta murimo wanze',
    gaveUp_one: 'Wahagaze ugeragejwe inshuro {{count}}, ku wa {{time}}',
    gaveUp_other: 'Wahagaze ugeragejwe inshuro {{count}}, ku wa {{time}}',
    retry: 'Ongera ugerageze',
    more: 'Erekana indi mirimo',
  },
};
