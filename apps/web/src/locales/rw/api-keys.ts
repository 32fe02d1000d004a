// Machine-translated. See docs/developer/languages.md.
export default {
  more: 'Erekana izindi',
  empty: 'Nta mfunguzo za API zirahari',
  emptyHint: 'Urufunguzo rutuma porogaramu yanyu isoma cyangwa yohereza amatangazo nta jambobanga.',
  areas: {
    reports: 'Amatangazo',
    casework: 'Amahuza, ubusabe, ubutumwa n’ibyatanzwe',
    plugins: 'Inyongera, nko gushakisha ukoresheje ifoto',
  },
  levels: {
    none: 'Nta burenganzira',
    read: 'Gusoma',
    write: 'Gusoma no kwandika',
  },
  lifetimes: {
    days: 'Nyuma y’iminsi {{days}}',
    never: 'Ntirurangira',
  },
  new: {
    title: 'Urufunguzo rushya rwa API',
    name: 'Izina',
    nameHint: 'Porogaramu izarukoresha.',
    scopes: 'Ibyo rwemerewe',
    scopesHint:
      'Rubona ibyo abakozi babona, harimo n’amakuru ahishe. Rukora mu izina ryawe, kandi ruhagarara iyo utakiri umuyobozi.',
    lifetime: 'Igihe ruzarangirira',
    submit: 'Kora urufunguzo',
  },
  made: {
    title: 'Koporora urufunguzo rwawe ubu',
    secret: 'Urufunguzo rwa API',
    hint: 'Rwerekanwa rimwe gusa. Rurinde nk’ijambobanga.',
    done: 'Birangiye',
  },
  row: {
    owner: 'Urushinzwe: {{owner}}',
    used: 'Ruheruka gukoreshwa {{time}}',
    unused: 'Ntirurakoreshwa',
    until: 'Rufite agaciro kugeza {{time}}',
    expired: 'Rwarangiye',
    'owner-gone': 'Nyirarwo yaragiye',
  },
  takeOver: {
    action: 'Rufate',
    of: 'Fata {{name}}',
    question: 'Ufate “{{name}}” mu nshingano?',
    warning:
      'Ruzakora mu izina ryawe, rufite ibanga risanzwe. Uwari urufite ashobora kuba akirizi. Niba utamwizeye, tesha agaciro uru rufunguzo ukore urundi.',
  },
  revoke: {
    action: 'Kuraho',
    of: 'Kuraho {{name}}',
    question: 'Gukuraho “{{name}}”?',
    warning: 'Porogaramu zirukoresha zihita zihagarara. Ntibisubizwa inyuma.',
    done: 'Rwakuweho: {{name}}',
  },
  reference: {
    title: 'Igitabo cya API',
    lead: 'Ibisabwa byose by’uru rubuga, bivuye mu nyandiko ya OpenAPI, mu Cyongereza. Buri kosa rifite kode idahinduka.',
    filter: 'Shakisha igisabwa',
    none: 'Nta gisabwa gihuye n’aya magambo',
    optional: 'si ngombwa',
    query: 'Ibipimo by’ikibazo',
    header: 'Imitwe',
    body: 'Ibikubiyemo: {{type}}',
    answer: 'Igisubizo: {{status}} {{type}}',
    role: 'Urwego rwo hasi: {{role}}.',
    scope: 'Urufunguzo rwa API rukeneye {{scope}}.',
    noKey: 'Si iby’imfunguzo za API.',
  },
};
