// A witness speaks of money too: kiosks are landmarks, wallets hold cash, and a lost child cannot
// pay a fare. So a word of money counts only where it asks. Each list has English, French and
// Kinyarwanda, in that order.

function anyOf(patterns: string[], flags = ''): RegExp {
  return new RegExp(String.raw`\b(?:${patterns.join('|')})\b`, `u${flags}`);
}

const AMOUNT = String.raw`(?:[$€] ?\d+|\d+ ?(?:k|rwf|frw|francs?|dollars?|usd|euros?)|(?:rwf|frw|usd) ?\d+|\d{1,3}(?:[ ,.]\d{3})+|\d{3,7}|ibihumbi)`;
const SUM = String.raw`(?:money|cash|airtime|funds|argent|sous|credit|amafaranga|amafranga|ama ?inite|${AMOUNT})`;
const FILLER = String.raw`(?:(?:me|us|some|the|a little|just|only|moi|nous|d'abord|un peu|de|du|des) |[ld]')*`;

const DEMAND = anyOf([
  'ransom|rancon|incungu|ingurane',
  String.raw`(?:send|transfer|wire|deposit|give (?:me|us)|(?:i|we) (?:need|want)) ${FILLER}${SUM}`,
  'pay (?:me|us)(?! for the)|(?:be|get|am|are) paid first',
  String.raw`(?:envoie|envoyez|[mt]'envoyer|(?:faut|devez|dois|veuillez) (?:nous )?envoyer|versez|transferez|donnez?|je veux|me faut)[ -]${FILLER}${SUM}`,
  String.raw`payez|paierez|pa[iy]e[ -](?:moi|nous|d'abord|${AMOUNT})|tu (?:me )?pa[iy]es`,
  String.raw`(?:(?:u|mu)?(?:ny|tw)|w|mw|ku(?:ny|tw))?oher(?:er)?ez[ae] (?:kuri \p{L}+ )?${SUM}`,
  String.raw`(?:mpa|duhe|m?umpe|m?uduhe|kumpa|ndashaka|turashaka|nkeneye|(?:ugomba|mugomba) kohereza) ${SUM}`,
  '(?:(?:u|mu|ku)?(?:ny|tw)|w|mw|n[iu](?:w|mw|t|mut|ut))?ishyure|(?:(?:u|mu|ku)?ny|kutw|n[iu](?:w|mw|t|mut|ut)|[um]+r?az?)?ishyura',
]);
/** The code that a phone dials to send mobile money. */
const TRANSFER_CODE = /\*182\*/;

const PAYING = anyOf(['pay', 'payer', 'kwishyura']);
/** Someone else's paying, or the writer's own, told as part of what was seen. */
const TOLD_PAYING = anyOf(
  [
    "(?:could ?n[o']?t|did ?n[o']?t|would ?n[o']?t|can ?n?[o']?t|could|helped \\p{L}+(?: to)?|(?:saw|watched|made|let) (?:her|him|them)) (?:even )?pay",
    '(?:had|tried|trying|tries|able|unable|failed|refused|wanted|offered|came|went|stopped|waiting|queuing|struggling|asked|money|cash|coins|nothing|enough|afford|way|card|phone) to pay',
    '(?:she|he) (?:\\p{L}+ ){0,5}to pay',
    'pay (?:attention|a visit|phone|station|point|day|slip)',
    '(?:pouvait|pouvaient|peut|pu|voulait|voulu|devait|du|arrivait|essayait|essaye|refusait|refuse|aidee?)(?: (?:pas|plus|meme|a|de))* payer',
    '(?:sans|de quoi|(?:argent|rien|assez|monnaie|sous) pour) payer',
    "(?:elle|il(?! (?:\\p{L}+ )?fau)) (?:[\\p{L}']+ ){0,5}(?:pour|de|a) payer",
    '(?:(?:nti)?ya\\p{L}+|nta|a(?:da|ri|nani|shaka|gerage|giye)\\p{L}*|namu\\p{L}+) (?:\\p{L}+ ){0,4}kwishyura',
  ],
  'g',
);
const READER = anyOf(['you|your', 'vous|votre|tu', 'm?ugomba|m?usabwa|m?ukwiye|banza|m?ubanze']);

const MEANS = String.raw`(?:momo|mobile money|airtel money|m-?pesa|airtime|western union|moneygram|bitcoin|payment|paiement)`;
const LANDMARK = anyOf(
  [
    `${MEANS} (?:kiosk|agent|shop|stand|stall|booth|office|branch|counter|sign|umbrella|seller|vendor|lady|man|point)s?`,
    `(?:near|beside|behind|opposite|outside|next to|in front of|sells?|selling|sold|buying|bought) (?:the |an? )?(?:mtn )?${MEANS}`,
    `(?:kiosque|agente?|agence|boutique|guichet|stand|cabine|vendeu(?:r|se)|pres|devant|derriere|en face) (?:de |du |d'|le )?(?:mtn )?${MEANS}`,
    `(?:kiyosike|kiyosiki|kiosk|\\p{L}*kazu|\\p{L}*duka|\\p{L}*mutaka|\\p{L}*mukozi|\\p{L}*ajenti|hafi|imbere|inyuma|iruhande|\\p{L}*curuza) (?:[yk]a |[rw]wa |rya |wa )?(?:mtn )?${MEANS}`,
    'school fees?|reward (?:poster|notice)',
  ],
  'g',
);
const MONEY_WORD = anyOf([MEANS, 'fees?|reward', 'recompense|virement|frais de', 'igihembo']);
const ASKING = anyOf([
  'send|transfer|give|need|want|expect|require[ds]?|first|before|use|via|by|only|please|my|small|is there|any|how much|what',
  'envoyez|envoie|faites|veux|faut|exige|abord|avant|par|mon|ma|moi|contre|y a-t-il|combien|quelle',
  '\\p{L}*oher(?:er)?ez[ae]|shyira|koresha|mpa|m?umpe|m?uzampa|ndashaka|nkeneye|m?u?banz[ae]|mbere|yanjye|cyanjye|hari|angahe',
  AMOUNT,
  '\\d{9,}',
]);

function asksToBePaid(sentence: string): boolean {
  if (!PAYING.test(sentence)) return false;
  // "If you can't pay" has the very words of "she can't pay".
  const toReader = sentence.split(',').some((clause) => {
    const at = clause.search(PAYING);
    return at >= 0 && READER.test(clause.slice(0, at).split(' ').slice(-6).join(' '));
  });
  return toReader || PAYING.test(sentence.replaceAll(TOLD_PAYING, ' '));
}

function asksByMeans(sentence: string): boolean {
  const rest = sentence.replaceAll(LANDMARK, ' ');
  return MONEY_WORD.test(rest) && ASKING.test(rest);
}

/** Takes folded text. */
export function asksForMoney(text: string): boolean {
  if (DEMAND.test(text) || TRANSFER_CODE.test(text)) return true;
  return text.split(/[;!?]|\.(?!\d)/).some((each) => asksToBePaid(each) || asksByMeans(each));
}
