import type { NewsTexts } from './news-texts.ts';

export const rw: NewsTexts = {
  headlines: {
    'report-posted': 'Itangazo rishya: {{report}}',
    'report-needs-review': 'Itangazo ritegereje gusuzumwa: {{report}}',
    'report-flagged': 'Hari uwagaragaje ikibazo ku itangazo: {{report}}',
    'message-received': 'Haje ubutumwa bushya.',
    'message-held': 'Hari ubutumwa butegereje gusuzumwa: {{report}}',
    'match-needs-review': 'Ihuza ry’abantu ritegereje gusuzumwa: {{report}}',
    'report-published': 'Abakozi batangaje itangazo ryawe: {{report}}',
    'report-accepted': 'Abakozi basuzumye itangazo ryawe, ariko ntiryerekwa rubanda: {{report}}',
    'report-hidden': 'Abakozi bahishe itangazo ryawe: {{report}}',
    'report-resolved': 'Itangazo ryawe ryasojwe: {{report}}',
    'report-merged': 'Abakozi bakomatanyije itangazo ryawe n’irindi: {{report}}',
    'report-expiring': 'Itangazo ryawe rizarangira mu cyumweru kimwe: {{report}}',
    'report-expired': 'Itangazo ryawe ryarengeje igihe: {{report}}',
    'report-unmerged': 'Itangazo ryawe ryongeye kwigenga: {{report}}',
    'person-located': 'Umuntu washakishaga yabonetse, ariko asaba kutavugishwa: {{report}}',
    'confirm-contact': 'Urashaka kumenyeshwa amakuru y’itangazo {{report}}?',
    'match-suggested': 'Hari icyabonetse gishobora kuba ari icyawe: {{report}}',
    'match-confirmed': 'Abakozi bemeje ihuza ry’itangazo ryawe: {{report}}',
    'match-withdrawn': 'Ihuza ry’itangazo ryawe ryavanyweho, gushakisha birakomeje: {{report}}',
    'tip-received': 'Hari uwanditse ku byerekeye {{report}}',
    'reply-received': 'Hari igisubizo ku byerekeye {{report}}',
    'claim-received': 'Hari uvuga ko iki ari icye: {{report}}',
    'claim-approved': 'Ubusabe bwawe bwemejwe: {{report}}',
    'claim-rejected': 'Ubusabe bwawe ntibwemejwe: {{report}}',
    'claim-ended': 'Ubusabe bwawe bwarangiye, ntuze kugifata: {{report}}',
    'handover-due': 'Abakozi bemeje ubusabe. Tegura kugishyikiriza nyiracyo: {{report}}',
    'match-ended': 'Itangazo ryari ryahujwe n’iri ryasojwe: {{report}}',
    'call-due': 'Hari umuntu ufite amakuru tutashoboye kumenyesha. Mumuhamagare: {{report}}',
    'report-deleted': 'Abakozi basibye itangazo ryawe: {{report}}',
    'report-reopened': 'Itangazo ryawe ryongeye gufungurwa: {{report}}',
    'match-closed': 'Itangazo ryari ryahujwe n’iryawe ryasojwe. Iryawe riracyafunguye: {{report}}',
    'claim-reopened': 'Ubusabe bwawe burongeye gusuzumwa: {{report}}',
    'claim-withdrawn': 'Ubusabe bwari bwemejwe bwakuweho, nta muntu uzaza kugifata: {{report}}',
    'search-matched': 'Itangazo rishya rihuye n’ishakisha wabitse: {{report}}',
  },
  advice: {
    'claim-ended': 'Kode yo kugifata waba warahawe ntigikora.',
    'report-expiring': 'Niba ukirikeneye, ryongerere igihe. Niba atari byo, nta cyo usabwa gukora.',
    'report-expired':
      'Ntirikigaragara kandi ntirigihuzwa. Niba ukirikeneye, ushobora kongera kurifungura.',
    'report-merged':
      'Yombi yerekeye umuntu umwe cyangwa ikintu kimwe. Tuzakumenyesha irindi nirikemuka.',
    'person-located':
      'Umuntu mukuru afite uburenganzira bwo guhitamo atyo, bityo ntitwakubwira aho ari. Tuzi ko ibi bitoroshye kwakira. Itangazo ryawe ryasojwe.',
    'confirm-contact':
      'Hari uwatanze iyi aderesi nk’iy’uwo kuvugisha ku itangazo. Niba utarizi, ntugire icyo ukora, nta makuru yaryo uzabona.',
    'match-suggested':
      'Ibi byatanzwe na porogaramu, nta muntu urabisuzuma. Niba gisa n’icyawe, gisabe cyangwa ubaze abakozi bacu.',
    'match-confirmed': 'Vugana n’abakozi bacu ku ntambwe ikurikira, ubabwire nimero iri hejuru.',
    'tip-received': 'Nta muntu urasuzuma niba ibi ari ukuri.',
    'claim-received':
      'Gereranya gihamya ye n’ibyo nyiracyo wenyine yamenya. Kumenya nimero yacyo si gihamya.',
    'claim-approved': 'Iyi ni kode yawe yo kugifata. Yerekane gusa ugiye kugifata.',
    'claim-rejected': 'Niba uzi neza ko ari icyawe, baza abakozi bacu.',
    'handover-due': 'Kimuhe gusa aguhaye kode ye yo kugifata, uyandike ku ipaji y’itangazo ryawe.',
  },
  open: 'Fungura',
  confirm: 'Yego, mumenyeshe amakuru',
  renew: 'Ongerera igihe itangazo ryanjye',
  reachStaff: 'Abakozi bacu: {{desk}}',
  neverPay:
    'Ntukigere wishyura umuntu ngo aguhe amakuru, cyangwa ngo agusubize umuntu cyangwa ikintu. Nihagira ugusaba amafaranga, bwira abakozi bacu.',
  unsubscribe: 'Hagarika ubutumwa nk’ubu',
};
