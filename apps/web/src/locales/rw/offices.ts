// Machine-translated. See docs/developer/languages.md.

export default {
  office: 'Ibiro',
  all: 'Ibiro byose',
  none: 'Nta biro',
  closed: '{{name}} (byafunzwe)',
  away: 'Cyoherejwe, ntikirakirwa',
  nothingHere: 'Nta kintu kiri muri ibi biro',
  lookEverywhere: 'Shakira mu biro byose',
  list: {
    empty: 'Nta biro birahari',
    emptyHint:
      'Iyo hari ibiro, ba nyir’ibintu babwirwa aho n’igihe babifatira, n’ababitoraguye aho babishyira. Iyo ari byinshi, buri biro bigira akazi n’ububiko byabyo, kandi bikohererezanya ibintu.',
    closed: 'Byafunzwe',
    shelves: 'Utubati: {{shelves}}',
    edit: 'Hindura',
    close: 'Funga ibiro',
    reopen: 'Ongera ufungure',
    closeQuestion: 'Gufunga {{name}}?',
    closeMeans:
      'Bigomba kuba nta kintu bibitse kandi nta kiri mu nzira kibijyamo. Rubanda ntibongera kubibona, n’abakozi babyo ntibongera kubibarizwamo. Inyandiko zabyo zigumaho, kandi ushobora kongera kubifungura.',
    homeOffices: 'Ha abakozi ibiro babarizwamo',
  },
  form: {
    add: 'Ongeramo ibiro',
    edit: 'Hindura ibiro',
    public: 'Rubanda babona ibi byose uretse utubati.',
    name: 'Izina',
    address: 'Aderesi',
    hours: 'Amasaha y’akazi',
    hoursHint: 'Urugero: Kuwa mbere–Kuwa gatandatu 7:00–18:00',
    phone: 'Telefoni',
    shelves: 'Utubati',
    shelvesHint: 'Imwe kuri buri murongo. Abakozi bazihitamo iyo babika ikintu.',
    save: 'Bika',
    saved: '{{name}} byabitswe.',
  },
  unplaced: {
    title: 'Ibintu biri mu bubiko bidafite ibiro: {{number, number}}',
    hint: 'Niba byose biri mu biro bimwe, bishyiremo. Buri kintu kigumana akabati kacyo. Ibiri mu nzira byoherejwe biguma uko biri.',
    place: 'Bishyire muri ibi biro',
    busy: 'Birimo gushyirwamo. Ntufunge iyi paji.',
    done: 'Ububiko bwashyizwe mu biro.',
    failed: 'Byahagaze bitararangira. Ongera ugerageze wimure ibisigaye.',
  },
  home: {
    title: 'Ibiro umukozi abarizwamo',
    hint: 'Akazi, intonde n’amatangazo mashya bitangirira aho.',
    change: 'Hindura ibiro abarizwamo',
    save: 'Bika ibiro ubarizwamo',
    saved: 'Ibiro ubarizwamo byabitswe.',
  },
};
