// Written by a model from general knowledge, commonest first. They are not counts from a register.

export type Sex = 'female' | 'male';

const list = (text: string): string[] =>
  text
    .trim()
    .split(/\s+/)
    .map((name) => name.replaceAll('_', ' '));

const EITHER = list(`
  Uwimana Ishimwe Niyonsenga Irakoze Iradukunda Tuyishime Niyomugabo Uwizeyimana Niyonkuru Ineza
  Tuyisenge Nishimwe Byukusenge Dushimimana Niyigena Uwiringiyimana Muhawenimana Niyibizi Cyiza
  Tuyizere Iradufasha Nzayisenga Ntakirutimana Uwayezu Cyubahiro Igiraneza Mbabazi Akimana Izere`);

const OWN: Record<Sex, string[]> = {
  female: list(`
    Uwase Mukamana Ingabire Uwamahoro Umutoni Uwineza Nyirahabimana Mukeshimana Umuhoza Uwera
    Murekatete Mutesi Uwamariya Kayitesi Umulisa Mukandayisenga Nyiraneza Musabyimana Uwimbabazi
    Mukaruliza Umurerwa Kampire Gasengayire Mukankusi Umubyeyi Uwanyirigira Kankindi Mukakalisa
    Keza Teta Isimbi Uwingeneye Yankurije Nikuze Dusabe Mukagatare Umugwaneza Kabatesi Mujawamariya`),
  male: list(`
    Habimana Nshimiyimana Hakizimana Niyonzima Mugisha Nsengiyumva Ndayisaba Bizimana Nsabimana
    Manirakiza Twagirimana Kwizera Habiyaremye Ndayambaje Nkurunziza Sibomana Harerimana Manzi
    Munyaneza Kalisa Gatete Rukundo Hategekimana Ntirenganya Kamanzi Mugabo Shyaka Ngabo Karekezi
    Byiringiro Havugimana Nzeyimana Bikorimana Rutayisire Kayiranga Murenzi Gasana Ngirinshuti`),
};

/** Rarer names are built as real ones are, so many lie a letter or two from each other. */
const STEMS = list(`
  bagabo baziga bera bugingo cyeza gasana gatera giraneza hirwa jyambere kamali karangwa kimenyi
  mazimpaka mugema muhire munana murigo musoni ndoli ndutiye ngarambe ngenzi nkaka nkubito ntwali
  rugwiza rukundo rusanga rwego sano shema shyaka sine tabaro vuningoma zigama zimulinda`);
const VERBS = list(`
  Bigir Bimeny Dusab Dukuz Habar Hagen Hakuz Hitay Kubw Mbonig Mfit Ndag Ndik Ndungutsey Ngend
  Niyit Nizey Nsanz Nteziry Ntez Nzab Sekab Siborur Tumus Turik Twizer Uzab Yamfashij`);
const PREFIXES: Record<Sex, string[]> = {
  female: ['Muka', 'Nyira', 'Uwa'],
  male: ['Se', 'Munya', 'Ru'],
};

function kinyarwandaNames(sex: Sex): string[] {
  const common = OWN[sex].flatMap((name, index) => [name, ...EITHER.slice(index, index + 1)]);
  const built = STEMS.flatMap((stem) => PREFIXES[sex].map((prefix) => prefix + stem));
  const devout = VERBS.flatMap((verb) =>
    ['imana', 'iyaremye', 'umuremyi', 'ayezu'].map((end) => verb + end),
  );
  return [...new Set([...common, ...built, ...devout])];
}

export const KINYARWANDA_NAMES: Record<Sex, string[]> = {
  female: kinyarwandaNames('female'),
  male: kinyarwandaNames('male'),
};

export const GIVEN_NAMES: Record<Sex, string[]> = {
  female: list(`
    Claudine Marie Jeanne Vestine Diane Josiane Aline Chantal Clémentine Alice Jeannette Solange
    Marie_Claire Béatrice Francine Espérance Christine Jacqueline Sandrine Divine Yvonne Florence
    Thérèse Angélique Joséphine Grace Marie_Louise Odette Clarisse Immaculée Olive Liliane Esther
    Aisha Donatille Consolée Philomène Pascaline Marie_Goretti Delphine Annonciata Dative Fatuma
    Emerance Providence Spéciose Valentine Véronique Agnès Cécile Xavérine Zainabu Mariam Yvette
    Bernadette Drocelle Épiphanie Gaudence Henriette Léoncie Médiatrice Noëlla Rachel Sifa Zawadi`),
  male: list(`
    Emmanuel Jean Eric Jean_Claude Jean_de_Dieu Innocent Patrick Jean_Pierre Jean_Bosco Olivier
    Samuel Théogène Jean_Baptiste Claude Fabrice Joseph Jean_Paul Damascène François Vincent Pascal
    Célestin David Faustin Alexis Évariste Félicien Daniel Gilbert Aimable Pacifique Elie Ibrahim
    Jean_Marie_Vianney Anastase Augustin Callixte Dieudonné Étienne Fidèle Hassan Janvier Kevin
    Léonard Moïse Philippe Protais Sylvestre Thierry Valens Védaste Yves Abdoul Issa Juma Yussuf
    Boniface Cyprien Désiré Égide Frodouard Gaspard Ildephonse Juvénal Laurent Modeste Straton`),
};

/** Given names in English or as Kinyarwanda writes them. The matcher has no such list. */
export const OTHER_FORMS = new Map(
  list(`
    Jean:John Marie:Mariya Emmanuel:Manuel Eric:Erick Joseph:Yozefu Pierre:Peter Paul:Pawulo
    François:Francis Thérèse:Tereza Christine:Kristine Josiane:Joziyane Claudine:Clodine Étienne:Steven
    Philippe:Filipo Moïse:Moses David:Dawidi Samuel:Samweli Jacqueline:Jackline Aisha:Aicha
    Yussuf:Youssouf Abdoul:Abdul Joséphine:Yozefina Béatrice:Beatha Vincent:Visenti`).map(
    (pair) => {
      const [name = '', form = ''] = pair.split(':');
      return [name, form];
    },
  ),
);
