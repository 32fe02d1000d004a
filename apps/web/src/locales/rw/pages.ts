// Machine-translated. See docs/developer/languages.md.
export default {
  about: {
    title: 'Ibyerekeye {{portal}}',
    fallback:
      '{{portal}} ni urubuga rwo gutangarizaho abantu babuze, ibyangombwa n’ibintu byatakaye, no kuvuga ibyo wabonye.\n\nBuri wese ashobora kureba amatangazo rusange. Ufunguye konti ku buntu, ushobora gutanga iryawe, kurivugurura no kurisoza igihe gushakisha birangiye.',
    fallbackWithoutPeople:
      '{{portal}} ni urubuga rwo gutangarizaho ibyo wataye, no kuvuga ibyo watoraguye.\n\nBuri wese ashobora kureba amatangazo rusange. Ufunguye konti ku buntu, ushobora gutanga iryawe, kurivugurura no kurisoza igihe gushakisha birangiye.',
  },
  features: {
    lead: 'Uburyo bwo guhuza ibyabuze n’ibyabonetse.',
  },
  team: {
    lead: 'Abakora kuri {{portal}}.',
    empty: 'Abagize itsinda ntibaramenyekanishwa',
    emptyHint: 'Ushobora kubandikira. Ubutumwa bugera ku bakozi b’uru rubuga.',
  },
  accessibility: {
    lead: 'Buri wese akwiye gushobora gusaba ubufasha hano, ku gikoresho icyo ari cyo cyose.',
    using: {
      title: 'Gukoresha uru rubuga',
      text: 'Byose bikora ukoresheje mwandikisho. Ihuza rya mbere rya buri rupapuro rijya ku birukubiyemo, naho Escape igafunga idirishya.\nImpapuro zikwira kuri telefoni nto utanyereje ku ruhande, kandi ushobora kuzagura.\nBuri mwanya ufite izina, kandi amakosa asobanurwa mu magambo.\nIbinyeganyega birahagarara iyo igikoresho cyawe kibisabye.\nVidewo itangira ari uko uyitangije, kandi intambwe zayo zanditse iruhande rwayo.',
    },
    testing: {
      title: 'Uko rusuzumwa',
      text: 'Amasuzuma yikora agenzura impapuro akurikije amabwiriza ya WCAG 2.2, urwego AA, porogaramu ishobora kugenzura.\nHari inzitizi ayo masuzuma atabona. Uru rubuga ntirurakorerwa igenzura ryigenga, kandi ntirurageragezwa n’abakoresha porogaramu zisoma ibiri kuri ekara.',
    },
    limits: {
      title: 'Imbogamizi zizwi',
      text: 'Amafoto abantu bohereza nta bindi bisobanuro agira uretse itangazo ryayo.\nInyandiko z’Igifaransa n’iz’Ikinyarwanda zahinduwe n’imashini, kandi videwo iri mu Cyongereza.\nAmafishi akenera JavaScript. Urupapuro rw’ibanze, amatangazo n’urupapuro rw’inyandiko gusa bikora itariho.',
    },
    help: {
      title: 'Niba hari ikikubangamiye',
      text: 'Tubwire urupapuro urwo ari rwo n’icyo washakaga gukora.\nAbakozi bashobora kugutangira itangazo niba udashobora gukoresha amafishi.',
    },
  },
  privacy: {
    lead: 'Icyo uru rubuga rukoresha amakuru uruha. Ku bindi bibazo, baza {{portal}} irucunga.',
    reports: {
      title: 'Amatangazo yawe',
      text: 'Buri wese ashobora gusoma itangazo rusange no kurisangiza abandi. Abakozi babona buri tangazo ryose uko ryakabaye.\nIzina ryawe na nimero ya telefoni bibonwa nawe n’abakozi gusa. Abandi babona imeyili yawe ari uko uhisemo kuyerekana.\nUsoma itangazo wese asoma n’ibisobanuro byaryo, bityo ntubyandikemo amakuru y’ibanga.',
      person: 'Umwanya w’itariki y’amavuko ntiwerekwa rubanda.',
      document:
        'Ifoto y’icyangombwa ishyirwamo igihu kuri bose, uretse uwatanze itangazo n’abakozi.\nUmwanya wa nimero y’icyangombwa ntiwerekwa rubanda.',
    },
    found: {
      title: 'Abantu babonetse',
      text: 'Abakozi basuzuma itangazo ry’umuntu wabonetse mbere y’uko rijya ahagaragara.\nUmwana wabonetse, cyangwa umuntu imyaka ye itazwi, ntiyerekanwa keretse abakozi babyemeje.\nAho umuntu yabonekeye nyirizina hamenywa gusa n’uwatanze itangazo n’abakozi.',
    },
    photoSearch: {
      title: 'Gushakisha n’ifoto',
      text: 'Amasura ari mu matangazo y’abantu afunguye n’ategereje isuzuma ahindurwamo imibare, kugira ngo amafoto agereranywe.\nGushakisha bireba gusa amatangazo ushakisha yemerewe kubona, kandi buri shakisha rirandikwa.\nIfoto ushakishije isibwa gushakisha bikirangira, igisubizo kigasibwa nyuma y’isaha.\nIfoto ntikoreshwa mu gukeka ibara ry’uruhu, igitsina cyangwa imyaka.\nGushakisha bishobora kwibeshya. Bizwi ko porogaramu nk’izi zibeshya kurushaho ku masura y’Abanyafurika no ku bana. Umuntu ashobora kuba ari hano n’iyo nta we byabona.',
    },
    matching: {
      title: 'Ibihura',
      text: 'Porogaramu igereranya amatangazo y’ibyabuze n’ibyabonetse, ikerekana ibishobora guhura. Ishobora kwibeshya, kandi umuntu ni we ufata icyemezo.\nAmatangazo y’abantu n’ibyangombwa ashobora no kugereranywa n’ay’ibigo by’abafatanyabikorwa biri kuri uru rubuga. Abakozi babyo bamenya gusa ko hashobora kuba hari ihuza, kugeza abakozi bacu bahisemo amakuru yo kohereza. Aho ubarizwa ntihoherezwa. Ushobora gusaba abakozi bacu gukuramo itangazo ryawe.',
      person:
        'Ihuza ry’abantu ribonwa n’abakozi gusa kugeza baryemeje.\nUmuntu mukuru wabonetse ashobora kwanga kuvugishwa. Uwatanze itangazo arabimenyeshwa, ariko ntabwirwa aho ari.',
    },
    messages: {
      title: 'Ubutumwa n’ubusabe',
      text: 'Abakozi bashobora gusoma ubutumwa n’ubusabe byose byoherezwa kuri uru rubuga.\nUbutumwa bwerekeye itangazo bujya ku waritanze cyangwa ku bakozi. Uwaritanze abona ibyo wanditse n’izina utanze, ariko ntabona imeyili cyangwa telefoni yawe. Ubusabe bujyana izina riri kuri konti yawe.\nIkibazo umenyesheje kijya ku bakozi gusa.\nAbakozi babanza gusoma ubutumwa burimo ihuza, nimero ya telefoni cyangwa imeyili, cyangwa buvuga iby’amafaranga.\nIyo wanditse udafite konti, uhabwa ihuza ry’ibanga. Urifite wese ashobora gusoma ikiganiro no kucyandikamo.\nMu gushyikiriza, handikwa izina ry’uwakiriye n’uko yagenzuwe.',
      person: 'Ubutumwa ku muntu wabonetse bujya ku bakozi gusa.',
    },
    alerts: {
      title: 'Ibyo umenyeshwa',
      text: 'Tukumenyesha ibihura, ubutumwa, ubusabe n’impinduka ku matangazo yawe, hano no kuri imeyili.\nUshobora guhagarika buri bwoko mu mwirondoro wawe, cyangwa ukoresheje ihuza riri hasi muri imeyili.\nIyo itangazo rivuga undi muntu wo kuvugisha, abona amakuru yaryo ari uko abyemeye, cyangwa abakozi ari bo banditse aderesi ye.',
    },
    keeping: {
      title: 'Igihe amakuru abikwa',
      text: 'Ushobora guhindura, guhisha cyangwa gusiba amatangazo yawe.\nItangazo ryakemutse riguma ku rutonde iminsi 14.\nItangazo rishobora kurenza igihe. Tubanza kukwibutsa, ukaba waryongerera igihe.\nItangazo ryasibwe rishobora kugarurwa mu minsi 30. Nyuma rihanagurwa burundu, hamwe n’amafoto yaryo.\nMu mwirondoro wawe ushobora gukuramo amakuru yawe, no guhanagura konti yawe n’amatangazo yawe.\nKwinjira n’impinduka birandikwa, ariko hatarimo amakuru yujujwe.',
      person:
        'Itangazo ryakemutse ry’umwana, cyangwa ry’umuntu udashaka kuvugishwa, rihita rikurwa ahagaragara.',
    },
    device: {
      title: 'Ku gikoresho cyawe',
      text: '“Cookies” zituma uguma winjiye, zigahuza kode wohererejwe na mushakisha yawe, kandi zikibuka ururimi rwawe.\nItangazo cyangwa ubutumwa utarohereza bibikwa by’agateganyo muri mushakisha yawe.\nItangazo wohereje udafite interineti ritegerereza mu bitegereje koherezwa bya mushakisha yawe, hamwe n’amafoto yaryo, kugeza ryoherejwe cyangwa risibwe. Izina ryaryo, nimero yaryo n’ihuza ry’ibanga bihaguma indi minsi 7. Mushakisha yawe ibika kandi amafishi n’uwinjiye, kugira ngo bifunguke nta interineti.\nIyo wohereje ubutumwa ku itangazo utinjiye, mushakisha yawe ibika ihuza ryabwo ry’ibanga iminsi 30. Ushobora kurikuraho ku rupapuro rw’iryo tangazo.\nImpapuro nta cyo zikura ku zindi mbuga, kandi nta kwamamaza cyangwa ibigukurikirana birimo.',
    },
    texts: {
      title: 'Nimero yawe na SMS',
      text: 'Twohereza kode zo kwinjira n’amakuru y’ingenzi kuri SMS, kuri nimero iri kuri konti yawe cyangwa mu itangazo ryawe.\nSerivisi itwoherereza SMS n’ikigo cy’itumanaho babona nimero yawe na SMS.\nUfite telefoni yawe wese ashobora gusoma SMS. Ni yo mpamvu itabamo ibyanditswe mu itangazo. Ishobora kubamo kode yo gufata.\nIhuza riri muri SMS y’amakuru rihagarika izo SMS. Ushobora no guhagarika buri bwoko mu mwirondoro wawe.\nTubika iminsi 30 ibyerekeye buri SMS: nimero, itangazo, igihe n’uko yageze, ariko ntitubika amagambo yayo.',
      person:
        'SMS ntiyigera ivuga ko umuntu yabonetse.\nNimero ishobora guhabwa undi muntu. Nyuma y’iminsi 90 nta kode ikoreshejwe, nimero yonyine ntifungura amatangazo ya kera y’abantu: abakozi babanza kugenzura.',
    },
  },
};
