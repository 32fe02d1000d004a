// Machine-translated. See docs/developer/languages.md.
export default {
  detail: 'Umuyoboro wavuze: {{detail}}',
  causes: {
    connection: 'Nta gisubizo kiva kuri aderesi y’umuyoboro.',
    timeout: 'Aderesi y’umuyoboro ntiyasubije ku gihe.',
    certificate: 'Icyemezo cy’umuyoboro nticyemewe.',
    address_private: 'Umuyoboro uri ku rusobe rwihariye ushinzwe sisitemu atemeye.',
    address_unknown: 'Nta seriveri ifite izina riri muri aderesi y’umuyoboro.',
    address_invalid: 'Aderesi y’umuyoboro igomba gutangirwa na https://.',
    outbox: 'Ntibishoboka kwandika mu bubiko bwa SMS.',
  },
  gateway: {
    title: 'Umuyoboro wa SMS',
    on: 'SMS zinyura muri {{name}}',
    onMeans:
      'Abantu bashobora kwinjira bakoresheje telefoni no kubona amakuru kuri SMS. Igerageza ryerekana niba SMS zigerayo.',
    spare: '{{name}} na yo irakora, ariko itwara gusa amagerageza uyinyuzamo.',
    alsoOutbox: 'Buri SMS inabikwa mu bubiko bwo kuri seriveri.',
    outbox: 'Nta SMS igera kuri telefoni',
    outboxMeans:
      'SMS zibikwa gusa mu bubiko bwo kuri seriveri, mu rwego rwo kugerageza. Shyiraho umuyoboro mbere y’uko abantu bakoresha uru rubuga.',
    none: 'Uru rubuga ntirwohereza SMS',
    noneMeans:
      'Shyiraho umuyoboro, abantu babashe kwinjira bakoresheje telefoni no kubona amakuru kuri SMS.',
    setUp: 'Shyiraho {{name}}',
    settings: 'Igenamiterere rya {{name}}',
  },
  test: {
    title: 'Igerageza',
    phone: 'Nimero ya telefoni igendanwa',
    hint: 'Igerageza ribarwa mu ngengo.',
    send: 'Ohereza igerageza',
    lost: 'Ibi bishobora kuba byarahindutse',
  },
  today: {
    title: 'Ibyakoreshejwe uyu munsi',
    all: 'SMS zose: {{used, number}} kuri {{budget, number}}',
    codes: 'Kode zo kwinjira: {{used, number}} kuri {{budget, number}}',
    hint: 'Kode zo kwinjira zemerewe kimwe cya kabiri cy’ingengo, kandi kimwe cya gatanu cya nyuma kigenewe ibyemezo, nka kode zo gufata ibintu. Kubara bitangira bushya saa sita z’ijoro ku isaha y’urubuga.',
    allSpent:
      'Ingengo y’uyu munsi yashize. Nta wushobora kwinjira akoresheje telefoni, kandi amakuru ajya ku rutonde rw’abo guhamagara. Ongera ingengo kugira ngo wohereze izindi.',
    codesSpent:
      'Kode zo kwinjira zamaze igice cyazo, bityo nta wushobora kwinjira akoresheje telefoni uyu munsi keretse wongereye ingengo. Ibyemezo biracyoherezwa.',
  },
  limits: {
    title: 'Imipaka',
    countries: 'Ibihugu SMS zemerewe kujyamo',
    countriesHint:
      'Emerera gusa ibyo ukeneye. Abatekamutwe bakoresha aho binjirira bakongera fagitire ya SMS zijya mu mahanga.',
    remove: 'Kuraho {{name}}',
    another: 'Ikindi gihugu',
    choose: 'Hitamo igihugu',
    add: 'Ongeraho',
    noCountry: 'Ongeraho nibura igihugu kimwe',
    budget: 'Ingengo ya buri munsi',
    budgetHint:
      'Umubare wa SMS zemerewe kugenda ku munsi. SMS ndende ibarwa inshuro zingana n’ibice byayo.',
    badBudget: 'Andika umubare wuzuye uri hagati ya 0 na 1,000,000',
  },
  log: {
    title: 'SMS ziheruka',
    lead: 'Buri SMS iguma ku rutonde iminsi 30, nta magambo yayo. “Yoherejwe” bivuze ko umuyoboro wayakiriye, naho “Yagezeyo” ko telefoni yayibonye.',
    empty: 'Nta SMS ziheruka',
    emptyHint: 'Kode zo kwinjira, amakuru n’amagerageza bigaragara hano, hamwe n’uko byagenze.',
    more: 'Erekana izindi SMS',
    parts: 'Ibice {{segments}}',
    purposes: {
      code: 'Kode yo kwinjira',
      news: 'Amakuru',
      test: 'Igerageza',
    },
  },
  states: {
    waiting: 'Irategereje',
    sending: 'Nta gisubizo kiraza',
    sent: 'Yoherejwe',
    written: 'Yabitswe mu bubiko',
    delivered: 'Yagezeyo',
    failed: 'Ntibyakunze',
  },
  means: {
    waiting: 'Ntiragenda.',
    sending: 'Umuyoboro nturavuga niba wakiriye SMS. Ntizoherezwa ubwa kabiri.',
    sent: 'Umuyoboro wayakiriye, ariko nturamenyesha ko yagezeyo. Reba kuri telefoni. Niba SMS ihari kandi ibi ntibihinduke, raporo z’uko SMS zageze ntizigera ku rubuga.',
    written: 'Iri mu bubiko bwo kuri seriveri. Nta telefoni yayibonye, kuko nta muyoboro uhari.',
    delivered: 'Ikigo cy’itumanaho kivuga ko telefoni yayibonye.',
    failed: 'Ntiyagezeyo.',
  },
  failures: {
    budget: 'Ingengo y’uwo munsi yari yashize.',
    'no-gateway': 'Umuyoboro wahagaritswe mbere y’uko SMS igenda.',
    'gateway-down':
      'Umuyoboro ntiwabonetse, cyangwa ntiwakiraga SMS. Genzura igenamiterere ryawo, n’uko ukora.',
    refused:
      'Umuyoboro wayanze. Genzura nimero, igenamiterere ry’umuyoboro n’amafaranga uwufitemo.',
    undelivered:
      'Ikigo cy’itumanaho nticyashoboye kuyigezayo. Telefoni ishobora kuba izimije, cyangwa nimero itagikora.',
    unreachable:
      'Ntiyoherejwe: uwo yari igenewe yahagaritse SMS cyangwa yahinduye nimero, cyangwa igihugu cye nticyemewe ubu.',
    outdated: 'Ntiyoherejwe, kuko yataye agaciro mbere y’uko igenda.',
  },
};
