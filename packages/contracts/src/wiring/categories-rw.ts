export const problems = {
  category_changed: 'Undi muntu yahinduye iki cyiciro. Banza ufungure ibyo yahinduye.',
  wider_unconfirmed:
    'Abantu benshi kurushaho babona ibisubizo byabitswe kuri: {{labels}}. Raporo bireba: {{count}}.',
};
export const fields = {
  category_off: 'Uru rubuga ntirwakira raporo z’ubu bwoko',
  values_in_the_way: 'Ibisubizo byabitswe ntibihuye n’ubu bwoko. Raporo zibibangamiye: {{count}}',
  key_archived: 'Ikibazo cyashyinguwe gifite uru rufunguzo. Kigarure, cyangwa ukoreshe urundi',
  option_repeated: 'Andika buri hitamo rimwe gusa',
  range_reversed: 'Umubare munini ntushobora kuba munsi y’umuto',
  protects_children:
    'Imyaka (umubare) n’itariki y’amavuko (itariki) birinda abana, bityo bigomba kugumaho',
  never_public: 'Nimero y’icyangombwa n’itariki y’amavuko bibonwa n’abakozi gusa',
};
