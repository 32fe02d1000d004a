import {
  type CategoryWording,
  type PropertyDefinition,
  publicPlaceDepth,
  type ReportView,
  type TenantSettings,
} from '@reunion/contracts';
import type { Detail, Part } from '../drawing/fit-details.ts';
import { mentionsHealth } from './health-words.ts';
import type { Texts } from './texts.ts';

/** What stays longest comes first. It grows along a text, so that long texts share the room. */
const RANK = {
  district: 0,
  health: 1,
  nearestPlace: 2,
  appearance: 2,
  photoAge: 2.5,
  aroundHealth: 3,
  comment: 3,
  placeBetween: 5,
  otherProperty: 6,
  widerPlace: 1000,
  origin: 2000,
  race: 3000,
};

const CHARACTERS_A_RANK = 60;
const NEEDS_BEFORE_APPEARANCE = 3;

/** A sentence. A long one ends at a comma, or else at a space, or else anywhere. */
const PASSAGE =
  /.{1,120}?(?:[.!?؟۔।]\s+|[።。！？\n]\s*|$)|.{40,120}[,;،፣，、]\s*|.{1,120}\s+|.{1,120}\p{M}*/gsu;

function passagesOf(text: string, rank: number, aboutHealth = false): Part[] {
  const passages = [...text.matchAll(PASSAGE)];
  const health = passages.map(([passage]) => aboutHealth || mentionsHealth(passage));
  let needs = 0;
  return passages.map(({ 0: passage, index }, at) => {
    if (health[at])
      return { text: passage, rank: RANK.health + needs++ / NEEDS_BEFORE_APPEARANCE, bold: true };
    // "She has asthma. She needs it twice a day."
    const near = health[at - 1] || health[at + 1] ? RANK.aroundHealth : Infinity;
    return { text: passage, rank: Math.min(rank + index / CHARACTERS_A_RANK, near) };
  });
}

/** From the village outwards. A portal with no level of that name keeps its narrowest public one. */
function placeParts(place: string[], settings: TenantSettings): Part[] {
  const named = settings.placeLevels.findIndex((level) => /district|akarere/i.test(level));
  const district = named < 0 ? publicPlaceDepth(settings) - 1 : named;
  const given = place.map((text, level) => ({ text, level })).filter(({ text }) => text);
  return given.toReversed().map(({ text, level }, outwards) => {
    if (level === district) return { text, rank: RANK.district };
    if (outwards === 0) return { text, rank: RANK.nearestPlace };
    return { text, rank: (level > district ? RANK.placeBetween : RANK.widerPlace) + outwards };
  });
}

interface Source {
  report: ReportView;
  /** Those that the poster does not show elsewhere. */
  properties: PropertyDefinition[];
  settings: TenantSettings;
  wording: CategoryWording;
  texts: Texts;
}

/** The words below the photo, in the order in which they are read. */
export function detailsOf({ report, properties, settings, wording, texts }: Source): Detail[] {
  const known = new Map([
    ['clothing', { lead: texts.wearing, rank: RANK.appearance }],
    ['marks', { lead: texts.lookFor, rank: RANK.appearance }],
    ['countryOfOrigin', { lead: texts.from, rank: RANK.origin }],
    ['race', { lead: undefined, rank: RANK.race }],
  ]);
  const described = properties.map((property) => {
    const label = wording.label(property);
    const { lead = label, rank = RANK.otherProperty } = known.get(property.key) ?? {};
    const value = wording.value(property, report.properties[property.key]);
    const parts = passagesOf(value, rank, mentionsHealth(label));
    return { name: label, lead: texts.lead(lead), parts, rank };
  });

  const age = report.photos[0]?.ageTaken ?? null;

  return [
    {
      name: texts.lastSeen,
      lead: texts.lead(texts.lastSeen),
      parts: placeParts(report.place, settings),
      separator: ', ',
    },
    ...described.filter(({ rank }) => rank === RANK.appearance),
    {
      name: texts.photo,
      lead: texts.lead(texts.photo),
      parts: age === null ? [] : [{ text: texts.photoAge(age), rank: RANK.photoAge }],
    },
    { name: texts.comment, parts: passagesOf(report.comment, RANK.comment) },
    ...described.filter(({ rank }) => rank > RANK.appearance).toSorted((a, b) => a.rank - b.rank),
  ];
}
