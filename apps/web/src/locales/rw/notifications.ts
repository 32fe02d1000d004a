// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Amamenyesha',
  withUnread_one: 'Amamenyesha, atarasomwa: {{count}}',
  withUnread_other: 'Amamenyesha, atarasomwa: {{count}}',
  empty: 'Nta menyesha rihari',
  unread: 'Ntirirasomwa:',
  markRead: 'Yose nayasomye',
  more: 'Erekana amamenyesha ya mbere',
  failed: 'Kuzana amamenyesha ntibyakunze',
};
