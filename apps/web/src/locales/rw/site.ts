// Machine-translated. See docs/developer/languages.md.
export default {
  yes: 'Yego',
  no: 'Oya',
  back: 'Subira inyuma',
  shell: {
    skip: 'Jya ku bikubiyemo',
    menu: 'Menyu',
    mainMenu: 'Menyu y’ibanze',
    footerMenu: 'Ahagana hasi',
    demo: 'Ni igerageza. Amakuru ariho ni amahimbano.',
    asleep:
      'Uru rupapuro ntirwarangije gufunguka, bityo ntibyakunze. Koporora ibyo wanditse, hanyuma:',
  },
  nav: {
    home: 'Ahabanza',
    browse: 'Amatangazo',
    post: 'Tanga itangazo',
    dashboard: 'Konti yanjye',
    about: 'Abo turi bo',
    features: 'Serivisi',
    contact: 'Twandikire',
    team: 'Itsinda ryacu',
    video: 'Videwo',
    accessibility: 'Korohereza bose',
    privacy: 'Amakuru bwite',
    signIn: 'Injira',
    logout: 'Sohoka',
    plain: 'Urupapuro rw’inyandiko gusa',
  },
  notFound: {
    title: 'Urupapuro ntirwabonetse',
    text: 'Ihuza rishobora kuba rituzuye, cyangwa urupapuro rwarimuwe.',
  },
  noAccess: {
    title: 'Konti yawe ntiyemerewe gufungura uru rupapuro',
    text: 'Niba ukora hano kandi urukeneye, bisabe umuyobozi w’uru rubuga.',
  },
  crash: {
    title: 'Uru rupapuro ntirwashoboye kwerekanwa',
    reload: 'Ongera ufungure urupapuro',
  },
  landing: {
    tagline: 'Inzira y’ikoranabuhanga yo kongera guhura',
  },
  message: {
    name: 'Izina',
    email: 'Imeyili',
    phone: 'Telefoni',
    text: 'Ubutumwa',
    send: 'Ohereza ubutumwa',
    sending: 'Biri koherezwa…',
    sent: 'Ubutumwa bwoherejwe neza.',
    failed: 'Kohereza ubutumwa ntibyakunze. Ongera ugerageze.',
  },
  platform: {
    name: 'Reunion',
    title: 'Ibyabuze n’ibyabonetse: abantu, ibyangombwa n’ibintu',
    what: 'Reunion iha polisi, ikigo gitwara abagenzi, ikibuga cy’indege cyangwa umuryango utabara urubuga rwabyo, aho abantu batangaza ibyabuze n’ibyabonetse, bagashakisha bakoresheje izina cyangwa ifoto.',
    where:
      'Buri rubuga rugira aderesi, konti n’amakuru byarwo. Niba ushaka umuntu cyangwa ikintu, koresha aderesi ikigo cyaguhaye.',
    demos: 'Gerageza urubuga rw’icyitegererezo',
  },
  services: { police: 'Polisi', 'child-helpline': 'Umurongo utabara abana' },
};
