// Machine-translated. See docs/developer/languages.md.
export default {
  sandbox:
    'Aha ni aho kugeragereza. SMS zijya aho Africa’s Talking igeragereza, ntizigera kuri telefoni n’imwe.',
  setup: {
    title: 'Ku rubuga rwa Africa’s Talking',
    text: 'Fungura SMS, hanyuma SMS Callback URLs, womeke buri aderesi munsi y’izina ryayo.',
    secret:
      'Izi aderesi zirimo urufunguzo rw’ibanga. Urufite ashobora guhagarika SMS zijya kuri nimero iyo ari yo yose.',
  },
  deliveries: {
    label: 'Delivery Reports (raporo z’uko zageze)',
    hint: 'Itariho, ntibimenyekana ko SMS yageze, kandi abakozi basabwa guhamagara buri wese wohererejwe amakuru.',
  },
  replies: {
    label: 'Incoming Messages (ibisubizo)',
    hint: 'Ni iy’ibisubizo nka STOP, niba ufite nimero ngufi.',
  },
  optOuts: {
    label: 'Bulk SMS Opt Out (abahagaritse)',
    hint: 'Ni iy’abahagarika SMS banyuze ku kigo cyabo cy’itumanaho.',
  },
  key: {
    replace: 'Simbuza urufunguzo',
    question: 'Gusimbuza urufunguzo?',
    consequence:
      'Aderesi za kera zihita zireka gukora. Raporo n’ibisubizo biratakara kugeza wometse eshatu nshya.',
    done: 'Urufunguzo rwasimbujwe. Omeka aderesi nshya ku rubuga rwa Africa’s Talking.',
  },
  test: {
    title: 'Gerageza',
    text: 'Ohereza igerageza kuri telefoni yawe, urebe niba bigaragara ko ryagezeyo.',
    link: 'Ohereza igerageza',
  },
  audit: {
    'key.replaced': 'Yasimbuje urufunguzo rwa aderesi Africa’s Talking isubirizaho',
  },
};
