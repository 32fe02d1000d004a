// Machine-translated. See docs/developer/languages.md.
export default {
  messages: {
    title: 'Ubutumwa',
    from: 'ubutumwa bwa {{name}}',
    empty: 'Nta butumwa bwabonetse.',
    emptyHint: 'Ibyo abantu batwandikira bigera hano.',
    loadFailed: 'Kuzana ubutumwa ntibyakunze: {{message}}',
    deleteWarning: 'Ubutumwa busibwe ntibushobora kugarurwa.',
    deleted: 'Ubutumwa bwasibwe.',
    deleteFailed: 'Gusiba ubutumwa ntibyakunze: {{message}}',
  },
};
