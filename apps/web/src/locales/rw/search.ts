// Machine-translated. See docs/developer/languages.md.
export default {
  example: 'Izina, amagambo cyangwa nimero',
  wholeNumber: 'Andika nimero yose, hanyuma uyishake.',
  lookUp: 'Yishake',
  narrowMore: 'Itariki, ahantu n’ibiranga',
  status: 'Imiterere',
  range: { from: '{{label}} guhera', to: '{{label}} kugeza' },
  chip: '{{label}}: {{value}}',
  quoted: '“{{value}}”',
  remove: 'Kuraho akayunguruzo {{filter}}',
  results: {
    title: 'Ibyavuye mu ishakisha',
    empty: 'Nta tangazo rihuye na byo',
    emptyHint: 'Buri jambo rigomba kuba mu itangazo. Gabanya amagambo cyangwa utuyunguruzo.',
    numberHint:
      'Icyangombwa kiboneka gusa iyo wanditse nimero yose. Uwagitoraguye ashobora kuba atarayanditse, gerageza n’izina.',
  },
  save: {
    button: 'Bika iri shakisha',
    signIn: 'Injira ubike iri shakisha',
    done: 'Ishakisha ryawe ryabitswe',
    willAlert: 'Tuzakumenyesha nihaboneka itangazo rishya rihuye na ryo.',
    seeAll: 'Reba amashakisha nabitse',
  },
  noFoundPeople:
    'Nta menyesha ryoherezwa ku muntu wabonetse. Tangaza umuntu wabuze, abakozi bacu bazagenzura ibihuye maze bakumenyeshe.',
  saved: {
    title: 'Amashakisha wabitse',
    lead: 'Tukumenyesha iyo habonetse itangazo rishya rihuye na yo. Ushobora kubika agera kuri {{max}}.',
    empty: 'Nta shakisha urabika',
    emptyHint: 'Shakisha mu matangazo, hanyuma uhitemo “Bika iri shakisha”.',
    alert: 'Menyesha',
    alertFor: 'Menyesha kuri {{name}}',
    delete: 'Siba {{name}}',
    deleted: 'Ishakisha ryasibwe.',
  },
};
