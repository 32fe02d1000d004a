// Machine-translated. See docs/developer/languages.md.
export default {
  expiresOn: 'Iri tangazo rizarangira ku wa {{date}}, niritongererwa igihe.',
  renew: 'Ongera igihe',
  renewed: 'Ryongerewe igihe.',
  deleted: {
    title: 'Amatangazo yasibwe',
    lead: 'Itangazo ryasibwe rishobora kugarurwa mu minsi 30, hatarimo ubusabe bwarangiranye na ryo. Nyuma risibwa burundu, hamwe n’amafoto yaryo.',
    empty: 'Nta matangazo yasibwe',
    more: 'Erekana andi',
    until: 'Rishobora kugarurwa kugeza {{time}}',
    restore: 'Garura',
    restored: 'Itangazo ryagaruwe.',
    erase: 'Hanagura ubu',
    question: 'Guhanagura {{reference}} burundu?',
    warning:
      'Amafoto, ubutumwa, amateka n’amatangazo yakomatanyijwe na ryo birahanagurwa. Ntibisubirwaho.',
    erased: 'Byahanaguwe.',
  },
  myData: {
    title: 'Amakuru yanjye',
    lead: 'Kuramo ibyo uru rubuga rugufiteho byose, cyangwa ubihanagure.',
    download: 'Kuramo amakuru yanjye',
    erase: 'Siba konti yanjye',
    question: 'Gusiba konti yawe?',
    warning:
      'Konti yawe, amatangazo, amafoto n’ubutumwa byawe bihanagurwa burundu. Nta wuzakomeza gushaka ibyo watangaje, n’ubwo yaba ari umuntu wabuze.',
    warningWithoutPeople:
      'Konti yawe, amatangazo, amafoto n’ubutumwa byawe bihanagurwa burundu. Nta wuzakomeza gushaka ibyo watangaje.',
    stays: 'Itangazo abakozi bafashe mu nshingano riragumaho, nta zina ryawe ririho.',
    confirm: 'Hanagura byose',
    done: 'Konti yawe yahanaguwe.',
  },
};
