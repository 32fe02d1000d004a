// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Pour les organismes de secours (PFIF)',
  text: 'Les signalements de personnes en cours, avec leurs détails publics. Les fiches importées sont transmises telles quelles, avec leurs notes. Pour une personne retrouvée ou retirée, seul un avis de suppression de sa fiche y figure.',
  restricted: 'Inclure les signalements non publics, comme les enfants trouvés',
  audit: { exported: 'A exporté des personnes en PFIF' },
  download: 'Télécharger en PFIF 1.4',
};
