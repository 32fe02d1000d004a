export const problems = {
  domain_already_set: 'Uru rubuga rusanzwe rufite domeni. Banza uyikureho.',
  domain_not_claimed: 'Iyi domeni ntitegereje kugenzurwa. Ongera uyandike.',
  domain_record_missing:
    'Nta nyandiko ya TXT yabonetse kuri {{name}}. Inyandiko nshya ishobora gutinda isaha itaragaragara.',
  domain_record_wrong:
    'Inyandiko ya TXT kuri {{name}} ifite akandi gaciro. Ongera ukoporore agaciro.',
  file_too_large: 'Iyi dosiye ntigomba kurenza MB {{max}}.',
  not_a_video: '“{{name}}” si videwo ya MP4 cyangwa WebM.',
  dns_unavailable: 'Seriveri z’amazina z’iyi domeni ntizasubije. Ongera ugerageze nyuma.',
};
export const fields = {
  colour_invalid: 'Andika # n’imibare cyangwa inyuguti esheshatu kuva A kugeza F, nka #0f6b5c',
  domain_invalid: 'Andika izina rya domeni, nka lost.example.org',
  domain_is_address: 'Andika izina rya domeni, aho kuba aderesi ya IP',
  domain_reserved: 'Ntushobora kongeramo amazina ari munsi ya {{base}}. Andika domeni yawe bwite',
  domain_taken: 'Urundi rubuga rukoresha iyi domeni',
};
