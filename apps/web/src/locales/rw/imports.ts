// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Kwinjiza no gusohora',
  new: {
    title: 'Injiza dosiye',
    lead: 'Dosiye ya CSV cyangwa XLSX itarenza MB 50 n’imirongo 200,000, buri nkingi ifite umutwe. Ubanza kuyisuzuma mbere y’uko hagira icyinjizwa.',
    format: 'Ubwoko bwa dosiye',
    spreadsheet: 'Urupapuro rw’imbonerahamwe',
    sheet: 'Izina ry’urupapuro',
    choose: 'Hitamo dosiye',
    sending: 'Turi kohereza dosiye…',
    checking: 'Turi gusuzuma buri murongo…',
  },
  history: {
    title: 'Ibyinjijwe',
    empty: 'Nta kirinjizwa.',
    more: 'Erekana ibindi',
  },
  exports: {
    title: 'Gusohora',
    lists: 'Amatangazo',
    listsText:
      'Amatangazo yose, mu rupapuro rushobora kongera kwinjizwa. Ushaka amwe, yungurura urutonde urusohore.',
    figures: 'Imibare n’igitabo cy’ibyatoraguwe',
    portal: 'Urubuga rwose',
    portalText:
      'Amatangazo, amafoto, konti, ubutumwa, igenamiterere n’igitabo cy’igenzura, muri ZIP imwe. Irimo amakuru ahishe, yibike neza.',
    portalButton: 'Kuramo ZIP',
  },
  states: {
    checking: 'Ntiyasuzumwe',
    draft: 'Ntirinjizwa',
    running: 'Biri kwinjizwa',
    done: 'Byinjijwe',
    failed: 'Byahagaze',
    undoing: 'Biri gusubizwa inyuma',
    undone: 'Byasubijwe inyuma',
  },
  counts: {
    added: 'Amatangazo mashya',
    updated: 'Ayavuguruwe',
    notes: 'Inyandiko',
    known: 'Asanzwe ahari',
    rejected: 'Ayanzwe',
    kept: 'Ayagumishijweho kuko hari uwayakozeho',
  },
  notices: {
    encoding_guessed:
      'Inyuguti zifite utumenyetso zasomwe nka {{names}}, ariko ni ugukeka. Niba hari izigaragara nabi hasi, hitamo ubundi buryo bw’inyuguti.',
    no_name_column:
      'Nta nkingi irimo izina, bityo aba bantu nta zina bazagira. Niba hari irimo amazina, hitamo icyo ari cyo hasi.',
    unknown_places:
      'Imirongo ifite ahantu hatari ku rutonde rw’ahantu: {{rows, number}}. Habikwa uko handitse, bityo genzura imyandikire: {{names}}.',
    no_date_column: 'Nta nkingi y’itariki ihari, buri tangazo rihabwa umunsi wo kwinjiza.',
    photos_without_zip:
      'Hari inkingi ivuga amafoto. Ongeraho ZIP yayo hasi, bitabaye ibyo amatangazo nta foto azagira.',
    other_sheets:
      'Hasomwa urupapuro rumwe gusa. Ushaka urundi, ongera wohereze dosiye n’izina ryarwo: {{names}}.',
    read_like:
      'Iyi mirongo yavuye muri {{names}}, bityo inkingi n’amahitamo byayo birakoreshwa na hano.',
    equal_rows:
      'Hari imirongo isa n’amatangazo yavuye mu zindi dosiye, kandi izongerwamo nk’imishya: {{names}}.',
    reunited_children:
      'Hari imirongo ivuga ko umwana wabonetse, cyangwa umuntu utazwi imyaka, yahujwe n’abe: {{names}}. Izabikwa nk’iyarangiye hashingiwe kuri dosiye, nta genzura ry’umurera nta n’inyemezo. Niba hari ugitegereje, kosora dosiye.',
    leftOut: 'Izi nkingi ntizinjizwa: {{names}}.',
  },
  file: {
    title: 'Dosiye',
    encoding: 'Uburyo bw’inyuguti',
    headerRow: 'Umurongo w’imitwe y’inkingi',
    headerRowHint: '0 niba nta wo ifite',
    readAgain: 'Ongera usome dosiye',
    chooseAgain: 'Ongera uhitemo dosiye',
    sentAgain: 'Dosiye ntibikwa, bityo yongera koherezwa, n’inkingi zayo zikongera guhuzwa.',
    unapplied: 'Ongera usome dosiye kugira ngo ibyo wahinduye bikurikizwe.',
    encodings: {
      'windows-1252': 'Iburengerazuba (Windows)',
      macintosh: 'Iburengerazuba (Macintosh)',
      cp850: 'Iburengerazuba (MS-DOS)',
      'windows-1250': 'Uburayi bwo hagati (Windows)',
      'windows-1251': 'Igisirilike (Windows)',
      'windows-1256': 'Icyarabu (Windows)',
    },
  },
  reading: {
    title: 'Uko dosiye isomwa',
    column: 'Inkingi {{number}}',
    leaveOut: 'Yireke',
    dateOrder: '03/04/2025 ni',
    asPortal: 'Nk’uko urubuga rwandika amatariki',
    'day-first': '3 Mata',
    'month-first': '4 Werurwe',
    decimalMark: 'Kimwe n’igice cyandikwa',
    asColumn: 'Nk’uko buri nkingi ibyerekana',
    audience: 'Abazayabona',
    apply: 'Ongera usuzume',
    photos: 'Ongeraho ZIP y’amafoto',
    photoCount: 'Dosiye ziri muri ZIP: {{number}}',
    unapplied: 'Ongera usuzume kugira ngo impinduka zikurikizwe.',
    usualAudience: 'Bose, ariko ababonetse: abakozi gusa',
  },
  known: {
    lead: 'Iyi mirongo yinjijwe mbere, cyangwa yavuye mu byasohowe kuri uru rubuga, bityo irasigara.',
    choose: 'Hitamo uwo ari wo wose uvuga ikindi kintu cyangwa undi muntu, kugira ngo wongerwemo.',
    report: 'Itangazo bihura',
    add: 'Ongeramo umurongo wa {{row}}',
    deleted: 'Ryasibwe',
    more: 'Erekana indi mirongo',
    apply: 'Emeza',
    equalRows: 'Imirongo isa n’iyinjijwe',
    usual: 'Siga iyo muri dosiye imwe',
    addAll: 'Yongeremo yose',
    leaveOutAll: 'Yisige yose',
  },
  errors: {
    title: 'Imirongo yanzwe',
    column: 'Inkingi',
    value: 'Agaciro',
    problem: 'Ikibazo',
    download: 'Yikuremo uyikosore',
    first: 'Hano herekanwa 100 ya mbere gusa.',
  },
  rows: {
    date: 'Itariki',
    place: 'Ahantu',
    contact: 'Uwo kuvugisha',
    photos: 'Amafoto',
    reference: 'Nimero',
    standing: 'Imiterere',
    title: 'Uko bizabikwa',
    row: 'Umurongo',
  },
  commit: 'Injiza imirongo myiza',
  discard: 'Bireke',
  progress: 'Imirongo {{done, number}} kuri {{total, number}}',
  matching: {
    progress: 'Gushaka ibihura: amatangazo {{done, number}} kuri {{total, number}}',
    meanwhile:
      'Amatangazo yamaze kugera ku rutonde no mu gushakisha n’amagambo. Ibihura na yo, no gushakisha n’ifoto cyangwa n’igisobanuro, bizagenda biboneka. Ushobora kuva kuri uru rupapuro.',
  },
  quiet:
    'Nta meyili yoherezwa kubera kwinjiza. Amatangazo ahuzwa buhoro buhoro, ibihuye bikagaragara aho basuzumira.',
  seeReports: 'Reba amatangazo',
  undo: {
    label: 'Subiza inyuma',
    question: 'Gusubiza inyuma uku kwinjiza?',
    warning:
      'Amatangazo yongewemo arahanagurwa, uretse ayo hari uwakozeho. Ushobora kongera kwinjiza dosiye.',
  },
};
