// Machine-translated. See docs/developer/languages.md.
export default {
  entry: 'Gerageza kuri USSD',
  title: 'Kuri telefoni isanzwe',
  lead: 'Abadafite interineti bakanda kode ngufi. Iyi telefoni ishushanyije yerekana menu imwe, ku makuru y’icyitegererezo.',
  onlyInDemo: 'Iyi paji iba mu cyitegererezo gusa',
  home: 'Jya ahabanza',
  phone: 'Nimero y’iyi telefoni',
  phoneHint: 'Yihindure ube undi muntu. Hano buri wese yabikora, bityo ntukoreshe nimero nyayo.',
  handset: {
    name: 'Telefoni',
    screen: 'Ekara',
    idle: 'Kanda Tangira ufungure menu.',
    answer: 'Igisubizo cyawe',
    dial: 'Tangira',
    send: 'Ohereza',
    erase: 'Siba',
    end: 'Soza',
  },
  ideas: {
    title: 'Ibyo wagerageza',
    report:
      'Tangaza icyangombwa watoraguye. Himba izina na nimero y’imibare 8 cyangwa irenga. Inyuguti uzandika mu mwanya w’igisubizo.',
    publish: 'Injira nk’umukozi, utangaze iryo tangazo.',
    claim: 'Hindura nimero y’iyi telefoni. Shaka icyo cyangombwa, ugisabe.',
    state:
      'Emeza ubusabe nk’umukozi. Ongera ukande kuri nimero yasabye: “Aho itangazo rigeze” harerekana kode yo kugifata.',
  },
  gateway: {
    title: 'Huza umuyoboro wawe',
    text: 'Kodesha kode ya USSD ku muyoboro nka Africa’s Talking, uwuhe iyi aderesi ujye uyihamagara.',
    address: 'Aderesi ihamagarwa',
    hint: 'Shyira ibanga ryawe mu mwanya wa SECRET.',
    private: 'Uru rubuga ni urw’abanyamuryango gusa, bityo menu isaba gusa gukoresha urubuga.',
  },
};
