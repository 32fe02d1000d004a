// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
export const about = {
  name: { en: 'Photo search', fr: 'Recherche par photo', rw: 'Gushakisha ukoresheje ifoto' },
  description: {
    en: 'Finds reports of missing and found people by the faces in their photos.',
    fr: 'Retrouve les signalements de personnes disparues ou trouvées grâce aux visages de leurs photos.',
    rw: 'Ibona amatangazo y’abantu babuze n’ababonetse ihereye ku masura ari ku mafoto yabo.',
  },
  whenTurnedOff: {
    en: 'Nobody can search by photo, and matching stops comparing faces. The measurements of all faces are deleted, with the photos of searches under way. Reports and their photos are kept, and their faces are measured again if you turn it back on.',
    fr: 'Personne ne peut plus chercher par photo, et le rapprochement ne compare plus les visages. Les mesures de tous les visages sont supprimées, ainsi que les photos des recherches en cours. Les signalements et leurs photos sont conservés, et les visages sont mesurés de nouveau si vous la réactivez.',
    rw: 'Nta wuzongera gushakisha akoresheje ifoto, kandi guhuza ntibizongera kugereranya amasura. Ibipimo by’amasura yose birasibwa, hamwe n’amafoto y’ishakisha ritararangira. Amatangazo n’amafoto yayo biragumaho, kandi amasura yongera gupimwa iyo wongeye kuyifungura.',
  },
};
