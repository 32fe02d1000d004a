// Machine-translated. See docs/developer/languages.md.

export default {
  title: 'Amateka y’ububiko',
  from: 'Kivuye {{office}}',
  carrier: 'Cyatwawe na {{carrier}}',
  dueOn: 'Igihe cyo kukibika kizarangira ku wa {{date}}.',
  dueSince: 'Igihe cyo kukibika cyarangiye ku wa {{date}}.',
  batch: {
    transfer: 'Iyoherezwa {{number}}',
    disposal: 'Urutonde rw’ibyakuwemo {{number}}',
    stocktake: 'Ibarura {{number}}',
  },
  steps: {
    received: 'Cyakiriwe',
    shelved: 'Akabati kacyo kahindutse',
    moved: 'Ibiro byacyo byahindutse',
    sent: 'Cyoherejwe {{to}}',
    arrived: 'Cyahageze',
    missing: 'Nticyageze {{to}}',
    recalled: 'Cyakuwe mu byoherejwe',
    counted: 'Cyabonetse mu ibarura',
    'not-found': 'Nticyabonetse mu ibarura',
    returned: 'Cyasubijwe',
    disposed: 'Cyakuwe mu bubiko',
    'written-off': 'Cyahanaguwe mu bitabo',
    removed: 'Cyakuwe mu gitabo',
    reinstated: 'Cyagarutse mu bubiko',
  },
  now: {
    kept: 'Aho kibitse: {{place}}',
    sent: 'Kiri mu nzira kijya {{to}}',
    missing: 'Cyabuze: nticyageze {{to}}',
    'not-found': 'Cyabuze: nticyabonetse mu ibarura',
    inHand: 'Niba ugifite, bika aho kiri.',
  },
  contents: {
    title: 'Ibirimo',
    add: 'Ongeramo icyangombwa kirimo',
    hint: 'Icyangombwa gihabwa itangazo ryacyo kugira ngo gihuzwe. Cyimukana kandi kigafungwa hamwe n’iki kintu.',
    added: 'Icyangombwa cyabitswe nka {{reference}}.',
  },
  inside: {
    title: 'Kiri muri',
    takeOut: 'Gikuremo',
    takenOut: 'Ubu kibitswe ukwacyo.',
  },
};
