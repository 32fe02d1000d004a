import { createHash } from 'node:crypto';

// Lengths are in the units of a picture that is 400 wide. The origin is between the eyes.

type Hair = 'short' | 'bald' | 'afro' | 'scarf';

/** Someone who does not exist. The seed gives them their features. */
export interface Sitter {
  seed: number;
  age: number;
  sex: 'female' | 'male';
  hair: Hair;
  beard?: boolean;
}

/** The lowest and the highest value of each feature. */
const RANGES = {
  tone: [0, 1],
  cheek: [61, 78],
  jaw: [42, 64],
  chin: [92, 110],
  eyeGap: [26, 36],
  eyeWidth: [12, 16],
  eyeOpening: [5, 10],
  eyeSlant: [-3, 4],
  browHeight: [12, 25],
  browArch: [0, 10],
  browWeight: [3, 9],
  noseLength: [29, 48],
  noseWidth: [13, 25],
  lipGap: [19, 26],
  mouthWidth: [20, 33],
  lips: [5, 13],
} as const;

type Feature = (name: keyof typeof RANGES) => number;

function featuresOf({ seed }: Sitter): Feature {
  return (name) => {
    const [least, most] = RANGES[name];
    const lot = createHash('sha256').update(`${seed} ${name}`).digest().readUInt8() / 255;
    // Mostly near an end of the range, since middling faces are all alike.
    const share = (1 - Math.cos(lot * Math.PI)) / 2;
    return least + share * (most - least);
  };
}

/** All that differs between two pictures of one person. */
export interface Sitting {
  /** How far the head is turned aside, and leans, in degrees. */
  turn: number;
  lean: number;
  zoom: number;
  /** From -1, on the left, to 1. */
  light: number;
  /** 1 is even daylight. */
  brightness: number;
  /** From 0 to 1. */
  smile: number;
  wall: string;
  clothes: string;
  scarf?: string;
}

export interface Model {
  sitter: Sitter;
  sitting: Sitting;
  feature: Feature;
  /** A point of the head as a path has it. The further it stands out, the more a turn moves it. */
  at: (x: number, y: number, depth?: number) => string;
  /** The skin's colour, times this much light. */
  skin: (light?: number) => string;
  hairColour: string;
  /** From 0, up to the age of 35, to 1. */
  wear: number;
}

const [DARKEST, LIGHTEST] = [
  [100, 64, 46],
  [188, 132, 96],
];

export function modelOf(sitter: Sitter, sitting: Sitting): Model {
  const feature = featuresOf(sitter);
  const angle = (sitting.turn * Math.PI) / 180;
  const tone = DARKEST.map((dark, at) => dark + feature('tone') * ((LIGHTEST[at] ?? 0) - dark));
  return {
    sitter,
    sitting,
    feature,
    at: (x, y, depth = 0) =>
      `${(x * Math.cos(angle) + depth * Math.sin(angle)).toFixed(1)} ${y.toFixed(1)}`,
    skin: (light = 1) =>
      `rgb(${tone.map((part) => Math.round(part * light * sitting.brightness)).join(',')})`,
    hairColour: sitter.age > 60 ? '#b9b5ae' : '#1c1512',
    wear: Math.min(Math.max((sitter.age - 35) / 40, 0), 1),
  };
}

/** Draws a part on the left and on the right. */
export function paired(part: (side: number) => string): string {
  return part(-1) + part(1);
}

export function line(path: string, colour: string, width: number, opacity = 1): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" opacity="${opacity}"/>`;
}

export function shape(path: string, colour: string, opacity = 1): string {
  return `<path d="${path}z" fill="${colour}" opacity="${opacity}"/>`;
}

export function oval(centre: string, rx: number, ry: number, colour: string, opacity = 1): string {
  return `<ellipse transform="translate(${centre})" rx="${rx}" ry="${ry}" fill="${colour}" opacity="${opacity}"/>`;
}
