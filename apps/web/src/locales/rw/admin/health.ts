// Machine-translated. See docs/languages.md.
export default {
  health: {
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
