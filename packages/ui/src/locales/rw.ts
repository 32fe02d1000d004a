import labels from '@reunion/contracts/labels/rw';
import errors from '@reunion/contracts/locales/rw';

// Machine-translated. See docs/languages.md.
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
  labels,
  ...errors,
};
