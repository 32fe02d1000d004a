// For the demo, which never shows a real person.
export { CAST, type Portrait } from './portraits/cast.ts';
export { drawPortrait } from './portraits/draw-portrait.ts';
