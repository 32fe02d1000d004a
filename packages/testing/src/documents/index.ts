export { type Card, CARD_LAYOUTS, drawCard } from './draw-card.ts';
export { FONT_FAMILIES } from './lettering.ts';
export { photograph, type Shot } from './photograph.ts';
