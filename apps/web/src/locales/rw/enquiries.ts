// Machine-translated. See docs/developer/languages.md.

export default {
  what: 'Icyatakaye',
  caller: 'Uhamagara',
  name: 'Izina ry’uhamagara',
  emailHint: 'Nimero ya telefoni cyangwa imeyili birahagije.',
  publish: 'Tangaza iki cyatakaye',
  privateHint: 'Abakozi bonyine ni bo babona iki cyatakaye.',
  publicHint: 'Kigaragara ku rutonde nk’ibindi byatakaye, nta myirondoro y’uhamagara.',
  submit: 'Andika ikibazo',
  failed: 'Ntibyemejwe ko ikibazo cyabitswe. Ibyo wanditse biracyahari.',
  readOut: 'Cyanditswe. Somera uhamagara iyi nimero:',
  next: 'Ikibazo gikurikira',
  open: 'Fungura itangazo',
  matching:
    'Ibishobora guhura bigaragara hano byonyine, bishobora gutinda gato. Ibizatoragurwa nyuma na byo bizagereranywa.',
};
