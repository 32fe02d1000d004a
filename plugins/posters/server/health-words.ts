/** Starts of words, without accents. A false hit only keeps a sentence on the poster. */
const STEMS = {
  en: 'asthma asma inhaler epilep seizure convuls diabet insulin medic pill tablet drug treatment allerg autis dementia alzheimer amnesi confus memory mental psych schizo depress suicid disab deaf blind mute wheelchair crutch pregnan heart blood sickle dialys cancer hiv arv tubercul malaria ill\\b illness sick disease fever injur wound breath doctor hospital',
  fr: 'asthm inhalateur ventoline crise malad traitement comprime soin demence memoire handicap sourd aveugle muet fauteuil enceinte cardiaque coeur cœur tension drepano vih fievre bless respir hopital',
  rw: 'asima ubuhwima igicuri diyabet igisukari imiti umuti ibinini indwara uburwayi arwa urwaye ubumuga umutima umuvuduko aratwite atwite ihungabana ntiyumva ntavuga ntabona muganga bitaro',
  sw: 'pumu kifafa kisukari dawa ugonjwa mgonjwa anaumwa ulemavu mlemavu kiziwi kipofu bubu mjamzito akili daktari',
};
/** These scripts attach other words in front, or have no spaces. */
const ANYWHERE =
  'ربو صرع سكري دواء أدوية علاج مرض مريض حامل አስም መድሃኒት መድኃኒት በሽታ ሕመም ህመም ሕማም ስኳር 哮喘 癫痫 病 药';

const either = (words: string): string => words.replaceAll(' ', '|');
const HEALTH = new RegExp(
  `\\b(?:${either(Object.values(STEMS).join(' '))})|${either(ANYWHERE)}|` +
    '(?:cannot|can.t|not|doesn.t) (?:speak|talk|hear|see|walk)|ne parle pas',
);

export function mentionsHealth(text: string): boolean {
  const unaccented = text.normalize('NFD').replaceAll(/[\u0300-\u036F]/g, '');
  return HEALTH.test(unaccented.normalize('NFC').toLowerCase());
}
