// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Nimero n’imeyili byanjye',
  noWayBack:
    'Ubu uru rubuga ntirwohereza SMS. Ongeraho imeyili nonaha, kuko nusohoka utazashobora kongera kwinjira.',
  phone: {
    hint: 'Igufasha kwinjira ukoresheje kode ya SMS, no kubona amakuru y’ingenzi kuri SMS.',
    hintForStaff:
      'Abakozi ntibinjira bakoresheje kode ya SMS, kandi akazi kabo ntikoherezwa kuri SMS.',
    add: 'Ongeraho nimero',
    change: 'Hindura nimero',
    saved: 'Nimero yawe yabitswe.',
  },
  email: {
    hint: 'Ufite imeyili n’ijambobanga, ushobora kwinjira n’iyo watakaza nimero yawe.',
    add: 'Ongeraho imeyili',
    send: 'Nyoherereza kode kuri imeyili',
    saved: 'Imeyili n’ijambobanga byawe byabitswe.',
  },
  remove: {
    action: 'Kuraho nimero',
    question: 'Gukuraho nimero yawe?',
    means:
      '{{phone}} ntizongera gufungura konti yawe. Ibikoresho byose byinjiye hakoreshejwe kode ya SMS birasohorwa, n’iki gishobora kubamo.',
    reports: 'Ikurwa no ku matangazo n’ubusabe byawe, bityo abakozi ntibazongera kuyiguhamagaraho.',
    done: 'Nimero yawe yakuweho.',
    signedOut: 'Nimero yawe yakuweho. Ongera winjire ukoresheje imeyili yawe.',
  },
};
