// Machine-translated. See docs/developer/languages.md.
export default {
  dashboard: {
    title: 'Incamake',
  },
  totals: {
    title: 'Igiteranyo',
    error: 'Ikosa',
    lostDocuments: {
      label: 'Ibyangombwa byatakaye',
      failed: 'Kuzana ibyangombwa byatakaye ntibyakunze',
    },
    foundDocuments: {
      label: 'Ibyangombwa byatoraguwe',
      failed: 'Kuzana ibyangombwa byatoraguwe ntibyakunze',
    },
    lostItems: { label: 'Ibintu byatakaye', failed: 'Kuzana ibintu byatakaye ntibyakunze' },
    foundItems: { label: 'Ibintu byatoraguwe', failed: 'Kuzana ibintu byatoraguwe ntibyakunze' },
    users: {
      label: 'Abakoresha urubuga',
      failed: 'Kuzana abakoresha urubuga ntibyakunze',
    },
    lostPersons: {
      label: 'Abantu babuze',
      failed: 'Kuzana abantu babuze ntibyakunze',
    },
    foundPersons: {
      label: 'Abantu babonetse',
      failed: 'Kuzana abantu babonetse ntibyakunze',
    },
    returned: {
      label: 'Ibyasubijwe',
      failed: 'Kuzana ibyasubijwe ntibyakunze',
    },
  },
  chart: {
    title: 'Amatangazo n’ibyasubijwe',
    period: 'Igihe',
    periods: {
      '7': 'Iminsi 7 ishize',
      '30': 'Iminsi 30 ishize',
      '91': 'Ibyumweru 13 bishize',
      '365': 'Amezi 12 ashize',
    },
    reported: 'Amatangazo',
    returned: 'Ibyasubijwe',
    span: '{{dates}}. Amatangazo: {{reported}}. Ibyasubijwe: {{returned}}.',
  },
};
