// Machine-translated. See docs/languages.md.
export default {
  nav: {
    dashboard: 'Incamake',
  },
  dashboard: {
    title: 'Incamake',
    review: 'Bitegereje isuzuma',
    empty: 'Nta gitegereje gusuzumwa',
    emptyHint: 'Itangazo ry’umuntu wabonetse ritegerereza hano kugeza abakozi baritangaje.',
  },
  reports: {
    title: 'Amatangazo yose',
    emptyHint: 'Gerageza amagambo make, cyangwa ukureho akayunguruzo.',
    columns: {
      report: 'Itangazo',
      reference: 'Nimero iriranga',
      date: 'Itariki',
      place: 'Ahantu',
      status: 'Imiterere',
      actions: 'Ibikorwa',
    },
    actionOn: '{{action}}: {{title}}',
    done: {
      publish: 'Ryatangajwe: {{title}}',
      publishForStaff: 'Ryatangarijwe abakozi gusa: {{title}}',
      hide: 'Ryahishwe: {{title}}',
      reopen: 'Ryongeye gufungurwa: {{title}}',
    },
  },
  paging: {
    label: 'Impapuro',
    page: 'Urupapuro rwa {{number}}',
    previous: 'Ibibanza',
    next: 'Ibikurikira',
  },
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
