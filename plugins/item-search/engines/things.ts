import type { Language } from '@reunion/contracts';

// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
const TABLE = `
  Backpack | Sac à dos | Igikapu cyo mu mugongo
  Bicycle | Vélo | Igare
  Book | Livre | Igitabo
  Bottle | Bouteille | Icupa
  Camera | Appareil photo | Kamera
  Charger | Chargeur | Sharijeri
  Glasses | Lunettes | Indorerwamo
  Handbag | Sac à main | Isakoshi
  Hat | Chapeau | Ingofero
  Headphones | Écouteurs | Ekuteri
  Helmet | Casque | Kasike
  Jacket | Veste | Ikoti
  Jewellery | Bijou | Umurimbo
  Keys | Clés | Imfunguzo
  Laptop | Ordinateur portable | Mudasobwa
  Phone | Téléphone | Telefoni
  Scarf | Écharpe | Furari
  Shoes | Chaussures | Inkweto
  Suitcase | Valise | Ivarisi
  Tablet | Tablette | Tabuleti
  Toy | Jouet | Igikinisho
  Umbrella | Parapluie | Umutaka
  Wallet | Portefeuille | Ikofi
  Watch | Montre | Isaha`;

/** What is handed in most often. CLIP is asked in English. */
export const THINGS: Record<Language, string>[] = TABLE.trim()
  .split('\n')
  .map((row) => {
    const [en = '', fr = '', rw = ''] = row.split('|').map((name) => name.trim());
    return { en, fr, rw };
  });
