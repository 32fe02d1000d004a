// Machine-translated. See docs/developer/languages.md.
export default {
  users: {
    title: 'Abakoresha urubuga',
    empty: 'Nta ukoresha urubuga wabonetse.',
    error: 'Ikosa: {{message}}',
    anyRole: 'Bose',
    roles: {
      user: 'Ukoresha urubuga',
      staff: 'Umukozi',
      admin: 'Umuyobozi',
    },
    rolesHint:
      'Abakoresha urubuga bacunga amatangazo yabo. Abakozi bacunga amatangazo n’ubutumwa byose. Abayobozi banacunga konti n’igenamiterere.',
    changeRole: 'Hindura inshingano',
    roleChanged: 'Inshingano zahinduwe.',
    deleteWarning:
      'Konti isibwe ntishobora kugarurwa. Amatangazo yayo agumaho, agacungwa n’abakozi. Izina ryayo riva mu gitabo cy’ibintu no mu gitabo cy’igenzura: niba ushaka ko izina ry’umukozi rigumamo, hagarika konti aho kuyisiba.',
    deleted: 'Konti yasibwe',
    login: 'Imeyili cyangwa nimero',
  },
};
