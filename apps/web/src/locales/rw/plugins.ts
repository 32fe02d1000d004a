// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Inyongera',
  none: 'Nta nyongera yashyizwemo',
  unknown: 'Iyi nyongera ntiyashyizwemo',
  on: 'Irakora',
  off: 'Irafunze',
  setUp: 'Tunganya',
  health: { ok: 'Birakora neza', working: 'Biri gukorwa', degraded: 'Bikeneye kwitabwaho' },
  turnOff: {
    question: 'Gufunga “{{name}}”?',
    usual:
      'Amapaji n’imirimo byayo birahagarara, amakuru y’ishakisha n’amadosiye byayo bigasibwa. Igenamiterere ryayo riragumaho.',
    action: 'Funga',
  },
  settings: 'Igenamiterere',
  noSettings: 'Nta cyo gutunganya gihari.',
  onToUse: 'Yifungure kugira ngo uyitunganye.',
  needsSettings: 'Banza wuzuze ibi. Inyongera ifunguka iyo ubitse.',
  saved: 'Byabitswe.',
  savedAndOn: 'Byabitswe kandi yafunguwe.',
  choose: 'Hitamo',
  secret: {
    hidden: 'Iyo bimaze kubikwa, ntibyongera kwerekanwa.',
    kept: 'Hari ibyabitswe. Siga ubusa kugira ngo bigumeho.',
    remove: 'Kuraho “{{label}}” yabitswe',
  },
};
