// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Gerageza, nta jambo ry’ibanga',
  user: {
    button: 'Injira nk’umuturage',
    hint: 'Tanga itangazo ry’icyabuze, ukurikirane ibisa na cyo.',
  },
  staff: { button: 'Injira nk’umukozi', hint: 'Suzuma amatangazo, usubize ibintu ba nyirabyo.' },
  admin: {
    button: 'Injira nk’umuyobozi',
    hint: 'Hindura kandi isura y’urubuga, amafishi na konti.',
  },
  changed:
    'Hari uwahinduye cyangwa wafunze konti y’igerageza {{email}}, bityo iyi buto ntikiyifungura. Gerageza indi.',
};
