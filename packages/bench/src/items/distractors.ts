import { Dice } from '../dice.ts';
import { type Item, PARAPHRASES } from './paraphrases.ts';

const CONDITIONS = [
  'Almost new',
  'Well worn',
  'Scratched',
  'In good condition',
  'Slightly stained',
  'Faded',
  'Small',
  'Large',
  'Plain',
  'Damaged on one side',
  'With a name label',
  'With a logo',
];
const CIRCUMSTANCES = [
  'left on a bus seat',
  'handed in by a driver',
  'found in the waiting room',
  'found near the ticket office',
  'left at the security check',
  'found in the car park',
  'left in a taxi',
  'found under a bench',
  'left in the café',
  'handed in by a cleaner',
];

/**
 * Other things of the same kinds and in the same colours, as often as those occur among the wanted
 * ones. So each wanted item has about nine or more rivals with its very title.
 */
export function drawDistractors(seed: number, count: number): Item[] {
  const dice = new Dice(seed);
  return Array.from({ length: count }, () => ({
    title: dice.pick(PARAPHRASES).title,
    colour: dice.pick(PARAPHRASES).colour,
    comment: `${dice.pick(CONDITIONS)}, ${dice.pick(CIRCUMSTANCES)}`,
  }));
}
