// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Ibyo menyeshwa',
  about: 'Menyesha ibi',
  channel: {
    app: 'Ku rubuga',
    mail: 'Kuri imeyili',
    text: 'Kuri SMS',
  },
  topic: {
    matches: 'Ibisa n’amatangazo yanjye',
    messages: 'Ubutumwa n’ibisubizo',
    claims: 'Ubusabe',
    reports: 'Impinduka ku matangazo yanjye',
    searches: 'Amashakisha nabitse',
    'public-alerts': 'Ababuze mu duce nahisemo',
    urgent: 'Ibibazo byihutirwa',
    desk: 'Imirimo y’abakozi',
  },
  failed: 'Iyo mpinduka ntiyabitswe',
  areas: {
    title: 'Impuruza z’ababuze',
    lead: 'Iyo abakozi bacu basabye rubanda gushakisha umuntu mu duce wahisemo, turakumenyesha, tukongera impuruza irangiye. Hitamo uburyo munsi ya “Ibyo menyeshwa”.',
    none: 'Nta gace wahisemo, bityo nta mpuruza wohererezwa.',
    chosen: 'Uduce wahisemo',
    everywhere: 'Hose',
    addEverywhere: 'Menyesha iza hose',
    remove: 'Kuraho {{area}}',
    full: 'Ushobora kugira uduce {{most}}. Kuraho kamwe wongeremo akandi.',
    finder: {
      search: 'Ongeramo agace',
      searchHint:
        'Andika ahantu uhahitemo ku rutonde. Iyo ari hato, twongeramo agace kanini haherereyemo.',
      searchFailed: 'Gushakisha ahantu ntibyakunze. Ongera ugerageze.',
      nothingFound: 'Nta hantu tuzi hitwa gutyo. Gerageza ahanini hegereye.',
    },
  },
  off: {
    title: 'Uhagarike imeyili nk’iyi?',
    text: 'Tuzahagarika ubu bwoko bwa imeyili bwonyine. Amatangazo yawe n’ibindi umenyeshwa ntibihinduka.',
    button: 'Hagarika izi imeyili',
    done: 'Izi imeyili zahagaritswe',
    result:
      'Ntuzongera kubona imeyili za “{{topic}}”. Niba ufite konti, ushobora kongera kuzifungura mu mwirondoro wawe.',
    settings: 'Fungura ibyo menyeshwa',
  },
  confirm: {
    title: 'Urashaka amakuru y’iri tangazo?',
    text: 'Hari uwatanze aderesi yawe nk’iy’uwo kuvugisha ku itangazo. Niba utarizi, funga uru rupapuro.',
    button: 'Yego, mumenyeshe amakuru',
    done: 'Aderesi yawe yemejwe',
    result:
      'Tuzakoherereza amakuru y’itangazo {{reference}}. Buri imeyili iba irimo ihuza ryo kuzihagarika.',
  },
  renew: {
    title: 'Wongerera igihe itangazo ryawe?',
    text: 'Rikomeza kugaragara, kandi dukomeza gushaka ibihuye na ryo.',
    button: 'Ryongerere igihe',
    done: 'Itangazo ryawe rirakomeza',
    result: 'Itangazo {{reference}} ryongerewe igihe. Tuzongera kukubaza mbere y’uko rirangira.',
  },
  broken: {
    title: 'Iri huza ntirikora',
    text: 'Rishobora kuba rituzuye cyangwa ryarataye igihe. Ongera urifungurire mu butumwa bwacu.',
    contact: 'Vugana n’abakozi bacu',
  },
  textHint: 'Kuri SMS twohereza gusa amakuru y’ingenzi cyane, nk’ibihura cyangwa kode yo gufata.',
  text: {
    title: 'Ibyerekeye SMS yacu',
    about: 'Yari yerekeye itangazo',
    open: 'Reba amakuru',
    signIn: 'Injira urebe amakuru',
    alert: 'Wasabye impuruza z’ababuze. Abakozi bacu bari gushakisha umuntu.',
    alertEnded:
      'Impuruza {{reference}} yarangiye. Urakoze gushakisha. Siba kopi zose wasangije abandi.',
    seeAlert: 'Reba uwabuze',
    chooseAreas: 'Hindura uduce twanjye',
    askStaff: 'Abakozi bacu bashobora kukubwira byinshi. Babwire iyi nimero y’itangazo.',
    call: 'Hamagara {{phone}}',
    sentTo: 'Twohereza amakuru kuri SMS kuri {{to}}.',
    stop: 'Hagarika SMS kuri iyi nimero',
    stopped:
      'SMS kuri {{to}} zahagaritswe. Kode yo kwinjira izakomeza kuza niba uyisabye, kandi abakozi bacu bashobora kuguhamagara hari amakuru y’ingenzi.',
    start: 'Ongera wakire SMS',
    broken:
      'Rikora iminsi 30. Niba waryanditse, genzura buri nyuguti: inyuguti nkuru n’into ziratandukanye.',
  },
};
