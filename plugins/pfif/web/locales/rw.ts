// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Ku miryango y’ubutabazi (PFIF)',
  text: 'Amatangazo y’abantu agifunguye, n’amakuru yayo rusange. Ayinjijwe yoherezwa uko yaje, hamwe n’inyandiko zayo. Ku muntu wabonetse cyangwa wakuwemo, harimo gusa ubutumwa busaba gusiba amakuru ye.',
  restricted: 'Shyiramo n’amatangazo rubanda itemerewe kubona, nk’abana babonetse',
  audit: { exported: 'Yasohoye abantu muri PFIF' },
  download: 'Kuramo PFIF 1.4',
};
