import type { Sitter, Sitting } from './anatomy.ts';

// Drawn faces resemble each other more than real ones do. These seeds were picked from some hundreds
// as those that both engines hold furthest apart, so any change to the drawing needs a new pick.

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

const FACING = { turn: 0, lean: 0, zoom: 1.1, light: -0.5, smile: 0.3 };
const TURNED = { turn: 9, lean: -6, zoom: 1.2, light: 0.6, smile: 0.8 };
const TURNED_BACK = { turn: -8, lean: 5, zoom: 1, light: 0.7, smile: 0.9 };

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
    { seed: 102, age: 67, sex: 'female', hair: 'scarf' },
    { ...FACING, wall: '#f1e6d3', clothes: '#35659e', scarf: '#2f7d57' },
    { ...TURNED, wall: '#cfe0d5', clothes: '#a8433a', scarf: '#d1a23a' },
  ),
  celestin: person(
    'Célestin',
    { seed: 169, age: 74, sex: 'male', hair: 'short', beard: 'full' },
    { ...FACING, wall: '#dfe9f1', clothes: '#7a4a2b' },
    { ...TURNED_BACK, wall: '#ecd9b4', clothes: '#2f5d50' },
  ),
  sandrine: person(
    'Sandrine',
    { seed: 146, age: 22, sex: 'female', hair: 'bun' },
    { ...FACING, wall: '#e4eddf', clothes: '#d98a2b' },
    { ...TURNED, wall: '#e3d5ea', clothes: '#33507e' },
  ),
  innocent: person(
    'Innocent',
    { seed: 363, age: 34, sex: 'male', hair: 'short', beard: 'moustache' },
    { ...FACING, wall: '#f3e3df', clothes: '#56618a' },
    { ...TURNED_BACK, wall: '#cfdfea', clothes: '#f4f1ea' },
  ),
};

/** Nobody has reported her. */
export const STRANGER: Portrait = {
  sitter: { seed: 101, age: 29, sex: 'female', hair: 'afro' },
  sitting: { ...FACING, wall: '#f0dfc8', clothes: '#8a3f6b' },
};
