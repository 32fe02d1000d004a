// Machine-translated. See docs/developer/languages.md.

export default {
  offices: 'Ibiro byacu',
  office: {
    address: 'Aderesi',
    hours: 'Amasaha y’akazi',
    phone: 'Telefoni',
  },
  handIn: {
    title: 'Aho wakijyana',
    text: 'Ushobora kugisigira abakozi bacu hano. Bahe nimero y’itangazo ryawe.',
  },
  pickUp: {
    ready: 'Aho kugifatira',
    bring: 'Zana icyerekana uwo uri we, kandi utange nimero',
    moving: 'Ba uretse kuza',
    movingText: 'Kirimo kwimurwa. Tuzakubwira aho uzagifatira.',
    missingText: 'Ubu ntiturimo kukibona. Nikiboneka tuzakumenyesha.',
    sent: 'Cyakohererejwe binyuze ku mutwazi',
    carrier: 'Umutwazi: {{carrier}}',
    tracking: 'Nimero yo kugikurikirana:',
    sentText: 'Nikitakugeraho, bwira abakozi bacu.',
    proxy: 'Hari uwakigufatiye',
    proxyText: 'Cyahawe {{name}}. Niba utamutumye, hita ubibwira abakozi bacu.',
  },
  place: {
    inTransit: 'Kiri mu nzira',
    inTransitText: 'Cyaroherejwe, kandi nta biro birakakira. Ntigishobora gutangwa kitarakirwa.',
    elsewhere: 'Kiri kuri {{office}}, si kuri {{home}}',
    elsewhereText:
      'Inyemezabwishyikirizwa izavuga {{office}}. Niba ugifite imbere yawe, banza uhindure ibiro byacyo.',
  },
  method: {
    label: 'Gihabwa',
    collection: 'Nyiracyo',
    proxy: 'Uwo yatumye',
    courier: 'Umutwazi',
  },
  receiver: {
    proxy: 'Amazina yose y’uje kugifata',
    courier: 'Cyohererejwe',
  },
  onBehalfOf: 'Amazina yose ya nyiracyo',
  authority: 'Uko uburenganzira bwe bwagenzuwe',
  authorityHint: 'Urugero: ibaruwa isinye yerekanywe, kandi nyiracyo yabyemeje kuri telefoni.',
  carrier: 'Umutwazi',
  trackingNumber: 'Nimero yo kugikurikirana',
  addresseeHint: 'Urugero: nyiracyo yatanze aderesi tumuhamagaye kuri nimero iri ku busabe bwe.',
  parts: {
    container: 'Kiri mu kindi kintu',
    alone: 'Gikuremo, ugitange cyonyine',
    whole: 'Tanga n’icyo kintu, n’ibirimo',
    inside: 'Ibirimo',
    alsoInside: 'Ibindi birimo',
    nobody: 'Nta busabe cyangwa ihuza byemejwe.',
    'same-owner': 'Nyiracyo umwe ni we ugitegereje: {{name}}.',
    'someone-else': 'Hari ugitegereje ushobora kuba undi muntu: {{name}}.',
    unnamed: 'nta zina ryatanzwe',
    openClaims: 'Ubusabe butarafatirwa icyemezo, burangira nigitangwa: {{number}}.',
    decide: 'Banza uvuge nyiracyo mbere yo gukomeza.',
    goes: 'Kirajyana na cyo',
    sameOwner: 'Nagenzuye ko nyirabyo ari umwe',
    stays: 'Nagikuyemo, kirasigara hano',
  },
  receipt: {
    sentOn: 'Cyohererejwe {{name}} binyuze ku mutwazi ku wa {{time}}.',
    office: 'Ibiro',
    alongWith: 'Hamwe na',
    onBehalfOf: 'Mu izina rya',
    authority: 'Igenzura ry’uburenganzira',
    courierSigns: 'Umukono w’umutwazi',
    declare: {
      proxy:
        'Mu gusinya, uwakiriye yemeza ko yakiriye ibivuzwe haruguru mu izina rya nyirabyo wamutumye.',
      courier:
        'Mu gusinya, umutwazi yemeza ko yafashe ibivuzwe haruguru ngo abigeze kuri nyirabyo. Ibi si gihamya ko byamugezeho.',
    },
  },
};
