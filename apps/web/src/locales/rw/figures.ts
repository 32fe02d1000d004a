// Machine-translated. See docs/developer/languages.md.

export default {
  title: 'Imibare',
  from: 'Kuva',
  to: 'Kugeza',
  month: 'Ukwezi',
  office: 'Ibiro',
  category: 'Icyiciro',
  allCategories: 'Ibyiciro byose',
  total: 'Igiteranyo',
  by: {
    month: 'Buri kwezi',
    office: 'Buri biro',
    category: 'Buri cyiciro',
  },
  measures: {
    opening: 'Ububiko bw’intangiriro',
    received: 'Ibyakiriwe',
    transferredIn: 'Ibyavuye ku bindi biro',
    reinstated: 'Ibyagaruwe mu bubiko',
    returned: 'Ibyasubijwe',
    disposed: 'Ibyatanzwe cyangwa byangijwe',
    transferredOut: 'Ibyoherejwe ku bindi biro',
    removed: 'Ibyakuwemo',
    closing: 'Ububiko bw’impera',
    returnRate: 'Igipimo cyo gusubiza',
    daysToReturn: 'Iminsi yo gusubiza',
  },
  meaning: {
    returnRate:
      'Igipimo cyo gusubiza: umugabane w’ibyakiriwe muri aya mezi umaze gusubizwa kugeza ubu.',
    daysToReturn:
      'Iminsi yo gusubiza: impuzandengo kuva ikintu gitoraguwe kugeza gisubijwe, ku byasubijwe muri aya mezi.',
  },
  sideways: 'Nyereza ku ruhande ubone izindi nkingi.',
  chartText: 'Imbonerahamwe “Buri kwezi” irimo imibare y’iki gishushanyo.',
  empty: 'Nta kintu cyo kubara',
  emptyText:
    'Ikintu cyatoraguwe kibarwa iyo abakozi bagifite. Gerageza andi mezi cyangwa utundi tuyunguruzo.',
  downloads: {
    registerXlsx: 'Igitabo (XLSX)',
    registerCsv: 'Igitabo (CSV)',
    figuresCsv: 'Imibare (CSV)',
  },
};
