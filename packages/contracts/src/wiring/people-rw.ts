export const problems = {
  two_step_required:
    'Iyi konti isaba na kode yo muri porogaramu yayo yemeza. Injira unyuze ku rubuga.',
  by_invitation: 'Uru rubuga ni urw’abatumiwe gusa. Saba abakozi barwo ubutumire.',
  account_disabled: 'Iyi konti yarahagaritswe. Vugana n’abakozi b’urubuga.',
  two_step_due: 'Uru rubuga rusaba abakozi kwemeza mu ntambwe ebyiri. Banza ubishyireho.',
  sign_in_again: 'Ku bw’umutekano wawe, sohoka, wongere winjire, uhite ubikora.',
  sign_on_denied: 'Kwinjira byahagaritswe, cyangwa ikigo cyawe ntikibyemera.',
  sign_on_unverified: 'Ikigo cyawe nticyemeje imeyili yawe, bityo ntitwamenya konti yawe.',
  sign_on_domain: 'Imeyili {{email}} ntiyemerewe kwinjira hano muri ubu buryo.',
  sign_on_no_account: '{{email}} nta konti ifite hano. Saba abakozi b’urubuga ubutumire.',
  two_step_off: 'Kwemeza mu ntambwe ebyiri ntibikora kuri iyi konti.',
  two_step_kept: 'Uru rubuga rusaba abakozi kwemeza mu ntambwe ebyiri, ntushobora kubikuraho.',
  two_step_yours_first:
    'Banza ushyire kwemeza mu ntambwe ebyiri kuri konti yawe mbere yo kubitegeka.',
  two_step_own: 'Hindura kwemeza kwawe mu ntambwe ebyiri mu mwirondoro wawe.',
  sign_on_off: 'Uru rubuga ntirwinjirwamo na konti y’ikigo.',
  not_started_here: 'Byatinze cyane, cyangwa byatangiriye muri mushakisha yindi. Ongera utangire.',
  sign_on_failed:
    'Kwinjira na konti y’ikigo ntibyakunze ({{cause}}). Ongera ugerageze, cyangwa ubimenyeshe abakozi b’urubuga.',
};
export const fields = {
  has_role_already: 'Iyi imeyili isanzwe ifite konti ifite urwo ruhare cyangwa ururuta',
  has_disabled_account: 'Iyi imeyili ifite konti yahagaritswe. Yisubizeho mu rutonde',
  two_step_code_required: 'Andika kode',
  two_step_code_wrong:
    'Iyi kode si yo, cyangwa yarakoreshejwe. Yisuzume, cyangwa utegereze ikurikira',
  mail_domain_invalid: 'Andika gusa ibikurikira @, nka example.org',
  issuer_unreachable: 'Utanga serivisi ntiyasubije kuri iyi aderesi',
  issuer_not_openid: 'Iyi aderesi irasubiza, ariko si iy’utanga OpenID Connect',
  issuer_differs: 'Utanga serivisi avuga ko aderesi ye ari {{issuer}}. Yandike uko iri',
  client_refused: 'Utanga serivisi ntiyemera iyi client ID n’iri banga',
  secret_needed_again: 'Ongera wandike ibanga, kuko aderesi y’utanga serivisi yahindutse',
};
