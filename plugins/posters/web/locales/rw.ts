// Machine-translated. See docs/developer/languages.md.
export default {
  poster: {
    title: 'Icyapa',
    text: 'Cyerekana gusa ibyo bose bemerewe kubona, gifite kode QR igeza kuri uru rupapuro.',
    pdf: 'Icyo gucapa (PDF A4)',
    png: 'Icyo gusangiza (ifoto)',
  },
  label: {
    title: 'Agapapuro ko ku bubiko',
    text: 'Kode QR yako ifungurira abakozi iri tangazo.',
    print: 'Capa agapapuro',
    pdf: 'Kuramo PDF',
    failed: 'Agapapuro ntikashoboye kuboneka.',
  },
  intake: {
    title: 'Kwakira vuba',
    lead: 'Fotora, wemeze ibitekerezo, ucape agapapuro.',
    card: 'Andika ibyatoraguwe kimwe ku kindi',
    saved: 'Byabitswe nka {{reference}}',
    next: 'Ikindi kintu',
    open: 'Fungura itangazo',
  },
};
