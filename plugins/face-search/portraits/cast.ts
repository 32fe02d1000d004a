import type { Sitter, Sitting } from './anatomy.ts';

// Drawn faces resemble each other more than real ones do. These seeds were picked from some hundreds
// as faces that both engines hold apart, so a change to the drawing may need a new pick.

export interface Portrait {
  sitter: Sitter;
  sitting: Sitting;
}

interface DrawnPerson {
  firstName: string;
  /** The picture in their report. */
  reported: Portrait;
  /** Another, for the visitor to search with. */
  sample: Portrait;
}

const FACING = { turn: 0, lean: 0, zoom: 1.1, light: -0.5, brightness: 1, smile: 0.5 };
const TURNED = { turn: 12, lean: -7, zoom: 1.2, light: 1, brightness: 0.88, smile: 1 };
const TURNED_BACK = { turn: -11, lean: 6, zoom: 1.05, light: 1, brightness: 1.12, smile: 1 };

function person(
  firstName: string,
  sitter: Sitter,
  reported: Sitting,
  sample: Sitting,
): DrawnPerson {
  return {
    firstName,
    reported: { sitter, sitting: reported },
    sample: { sitter, sitting: sample },
  };
}

/** The people whom the demo has reports of. None of them exists. */
export const CAST = {
  therese: person(
    'Thérèse',
    { seed: 180, age: 67, sex: 'female', hair: 'scarf' },
    { ...FACING, wall: '#f1e6d3', clothes: '#35659e', scarf: '#2f7d57' },
    { ...TURNED, wall: '#cfe0d5', clothes: '#a8433a', scarf: '#d1a23a' },
  ),
  celestin: person(
    'Célestin',
    { seed: 49, age: 74, sex: 'male', hair: 'short', beard: true },
    { ...FACING, wall: '#dfe9f1', clothes: '#7a4a2b' },
    { ...TURNED_BACK, wall: '#ecd9b4', clothes: '#2f5d50' },
  ),
  sandrine: person(
    'Sandrine',
    { seed: 77, age: 22, sex: 'female', hair: 'afro' },
    { ...FACING, wall: '#e4eddf', clothes: '#d98a2b' },
    { ...TURNED, wall: '#e3d5ea', clothes: '#33507e' },
  ),
};

/** Nobody has reported him. */
export const STRANGER: Portrait = {
  sitter: { seed: 16, age: 45, sex: 'male', hair: 'bald', beard: true },
  sitting: { ...FACING, wall: '#f0dfc8', clothes: '#8a3f6b' },
};
