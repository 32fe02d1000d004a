// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
export const about = {
  name: { en: 'Item search', fr: 'Recherche d’objets', rw: 'Gushakisha ibintu' },
  description: {
    en: 'Finds items by the meaning of a description or by a photo of a similar one, and suggests what a photo shows.',
    fr: 'Retrouve les objets d’après le sens d’une description ou la photo d’un objet semblable, et suggère ce que montre une photo.',
    rw: 'Ibona ibintu ihereye ku bisobanuro cyangwa ku ifoto y’ikintu gisa na byo, kandi ikavuga ikiri ku ifoto.',
  },
  whenTurnedOff: {
    en: 'Items are found by keywords alone, forms get no suggestions, and matching stops comparing meanings and photos. Reports are kept, and are indexed again if you turn it back on.',
    fr: 'Les objets ne se trouvent plus que par mots-clés, les formulaires ne reçoivent plus de suggestions, et le rapprochement ne compare plus le sens ni les photos. Les signalements sont conservés, et seront réindexés si vous la réactivez.',
    rw: 'Ibintu bishakishwa n’amagambo gusa, amafishi ntahabwa ibitekerezo, kandi guhuza ntibyongera kugereranya ibisobanuro n’amafoto. Amatangazo aragumaho, kandi yongera gupimwa iyo wongeye kuyifungura.',
  },
};
