// Machine-translated. See docs/developer/languages.md.
export default {
  poster: {
    title: 'Icyapa',
    make: 'Kora icyapa',
    pending:
      'Abakozi nibamara gusuzuma itangazo no kurishyira ahagaragara, uzashobora gukora icyapa uhereye ku rupapuro rwaryo.',
    lead: 'Banza ukirebe, hanyuma ugicape cyangwa ugisangize abandi.',
    kind: 'Ubwoko bw’icyapa',
    picture: 'Uko icyapa kizaba kimeze',
    download: { pdf: 'Kuramo PDF yo gucapa', png: 'Kuramo ifoto yo gusangiza' },
    back: 'Subira ku itangazo',
    text: 'Icyo gucapa cyangwa gusangiza. Cyerekana gusa ibyo bose bemerewe kubona, gifite kode QR igeza kuri uru rupapuro.',
    pdf: 'Icyo gucapa (A4)',
    png: 'Icyo gusangiza (kare)',
    failed: 'Icyapa nticyashoboye gukorwa',
  },
  losses: {
    title: 'Si byose bigaragara',
    shortened: 'Ibyagabanyijwe kugira ngo bikwirwemo:',
    leftOut: 'Ibyakuwemo kubera umwanya muto:',
    unprintable: 'Izi nyuguti ntizishobora gucapwa, bityo hasizwe umwanya wo kuzandika n’intoki:',
    online: 'Kode QR igeza ku itangazo ryose.',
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
