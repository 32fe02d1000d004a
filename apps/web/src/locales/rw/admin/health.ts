// Machine-translated. See docs/languages.md.
export default {
  health: {
    title: 'Imikorere',
    lead: 'Ibikora kuri uru rubuga, n’aho imirimo ya sisitemu igeze.',
    plugins: 'Inyongera',
    noPlugins: 'Nta nyongera yashyizwemo',
    status: {
      ok: 'Birakora neza',
      working: 'Biri gukorwa',
      degraded: 'Bikeneye kwitabwaho',
    },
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
