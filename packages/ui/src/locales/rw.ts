import labels from '@reunion/contracts/labels/rw';
import errors from '@reunion/contracts/locales/rw';

// Machine-translated. See docs/developer/languages.md.
export default {
  cancel: 'Reka',
  copy: 'Koporora',
  copied: 'Byakoporowe',
  notCopied: 'Bihitemo ubyikoporere',
  close: 'Funga',
  language: 'Ururimi',
  loading: 'Tegereza gato…',
  tryAgain: 'Ongera ugerageze',
  optional: '(si ngombwa)',
  errorPrefix: 'Ikosa:',
  errorSummary: 'Hari ikibazo',
  fetchFailed: 'Kuzana amakuru ntibyakunze',
  offline: 'Ntitwashoboye kugera kuri serivisi. Reba ko ufite interineti, wongere ugerageze.',
  unexpected: 'Habaye ikibazo. Ongera ugerageze nyuma.',
  suggestions: 'Ibyo wahitamo',
  photo: { choose: 'Hitamo ifoto', take: 'Fata ifoto' },
  report: {
    kind: {
      person: { lost: 'Umuntu wabuze', found: 'Umuntu wabonetse' },
      document: { lost: 'Icyangombwa cyatakaye', found: 'Icyangombwa cyatoraguwe' },
      item: { lost: 'Ikintu cyatakaye', found: 'Ikintu cyatoraguwe' },
    },
    // These also stand under people, so they take no noun class.
    when: { lost: 'Itariki yo kubura: {{date}}', found: 'Itariki yo kuboneka: {{date}}' },
    missingSince: 'Yabuze ku wa {{date}}',
  },
  notification: 'Imenyesha',
  table: {
    search: 'Shakisha',
    sort: 'Tondeka ukurikije',
    newestFirst: 'Ibishya mbere',
    order: {
      asc: '{{column}}, bizamuka',
      desc: '{{column}}, bimanuka',
    },
    select: 'Hitamo {{name}}',
    selectAll: 'Hitamo byose kuri uru rupapuro',
    actions: 'Ibikorwa',
    actionOn: '{{action}}: {{name}}',
    deleteQuestion: 'Usibe {{name}}?',
    keys: {
      title: 'Ku rutonde:',
      move: 'kwimuka',
      select: 'guhitamo',
      edit: 'guhindura',
      delete: 'gusiba',
      search: 'gushakisha',
    },
  },
  bulk: {
    title: 'Ibikorwa ku byatoranyijwe',
    selected_one: 'Ibyatoranyijwe: {{count}}',
    selected_other: 'Ibyatoranyijwe: {{count}}',
    clear: 'Kuraho',
    question_one: '{{action}} inyandiko {{count}}?',
    question_other: '{{action}} inyandiko {{count}}?',
    failed_one: 'Ibyanze: {{count}} kuri {{total}}',
    failed_other: 'Ibyanze: {{count}} kuri {{total}}',
    delete: {
      label: 'Siba',
      done_one: 'Inyandiko {{count}} yasibwe',
      done_other: 'Inyandiko {{count}} zasibwe',
    },
  },
  paging: {
    label: 'Impapuro',
    page: 'Urupapuro rwa {{number}}',
    previous: 'Ibibanza',
    next: 'Ibikurikira',
  },
  labels,
  ...errors,
  languages: 'Indimi',
};
