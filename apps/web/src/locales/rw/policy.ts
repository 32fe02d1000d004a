// Machine-translated. See docs/developer/languages.md.
export default {
  access: {
    title: 'Ubona urubuga',
    question: 'Ni nde wemerewe kubona impapuro n’amatangazo byarwo?',
    everyone: 'Abantu bose',
    members: 'Abafite konti bonyine (urubuga rwihariye)',
    privateMeans:
      'Abashyitsi babona ahinjirirwa gusa, kandi imashini zishakisha nta cyo zigaragaza. Nta wushobora kwiyandikisha: ni wowe utumira abantu. Konti zisanzweho zikomeza gukora.',
  },
  index: {
    title: 'Imashini zishakisha',
    hint: 'Itangazo ribonwa na benshi, ariko imashini ishakisha ishobora kugumana izina igihe kirekire umuntu yaratashye.',
    label: 'Emerera imashini zishakisha kugaragaza amatangazo y’abantu',
  },
  review: {
    title: 'Isuzuma mbere yo gutangaza',
    question: 'Ni ayahe matangazo ategereza abakozi?',
    hint: 'Ategereza gusuzumwa, no nyuma ya buri mpinduka. Ay’abakozi ntategereza, ariko umuntu wabonetse abonwa n’abakozi gusa kugeza bamutangaje.',
    foundPeople: 'Abantu babonetse (buri gihe)',
    person: 'Abantu babuze',
    document: 'Ibyangombwa',
    item: 'Ibintu',
    urgent:
      'Amasaha ya mbere yo gushakisha ni yo y’ingenzi. Hitamo ibi gusa niba hari usuzuma ku manywa na nijoro.',
  },
};
