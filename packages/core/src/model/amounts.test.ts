import { expect, it } from 'vitest';
import { amountsIn, figuresIn, maskAmounts, speaksOfCash } from './amounts.ts';

const contextOf = (text: string) => ({ holdsCash: speaksOfCash(text), recorded: [] });

it.each([
  ['Has [45,000 RWF] inside', 45_000],
  ['[45 000 Frw].', 45_000],
  ['[45\u202F000 FRw]', 45_000],
  ['[45.000frw]', 45_000],
  ['[RWF 5000], keys', 5000],
  ['[Frw5000]', 5000],
  ['avec [5000 F] dedans', 5000],
  ['[500F]', 500],
  ['[2000 francs] rwandais', 2000],
  ['[10,000 Rwandan francs]', 10_000],
  ['[$20]', 20],
  ['[US$ 20.50]', 20.5],
  ['[20$]', 20],
  ['[USD 100]', 100],
  ['[12,50 €]', 12.5],
  ['[20 dollars] and 2 keys', 20],
  ['[50k] cash', 50_000],
  ['[50K RWF]', 50_000],
  ['Wallet with [50k]', 50_000],
  ['Wallet, [45,300] inside', 45_300],
  ['Purse containing [3200]', 3200],
  ['Cash: [700]', 700],
  ['money (about [1.5k])', 1500],
  ['une somme de [7300]', 7300],
  ['[7300] en espèces', 7300],
  ['harimo [amafaranga 5000]', 5000],
  ['harimo [ibihumbi 20]', 20_000],
  ['[amafaranga ibihumbi makumyabiri na bitanu]', 25_000],
  ['[ibihumbi bibiri na magana atanu]', 2500],
  ['[ibihumbi mirongo itanu]', 50_000],
  ['[amadolari 50]', 50],
  ['[Twenty-five thousand francs]', 25_000],
  ['[quatre-vingt mille francs]', 80_000],
  ['[deux cents euros]', 200],
])('masks the amount in %s', (marked, value) => {
  const text = marked.replaceAll(/[[\]]/g, '');
  expect(maskAmounts(text, contextOf(text))).toBe(marked.replace(/\[.*\]/, '•••••'));
  expect(amountsIn(text, contextOf(text))).toMatchObject([{ value }]);
});

it.each([
  'iPhone 13, size 42, on bus 205, with 2 keys',
  'Wallet with cash and 2 keys, bus 205, cash inside',
  'Wallet found on 12/03/2026 at 10:30, call 0788 123 000 or 0788123000',
  'Wallet and a Nokia 3310 from 2019',
  'Wallet with an 18k gold ring and a 10,000 mAh battery',
  'Seat 12F of coach RAD 200 F, gate 4 F',
  'A 4K camera, a Galaxy S21 FE and 500 flyers',
  'Euro 2024 shirt, one franchise card, un sac neuf',
  'Imfunguzo 2 muri bisi 205',
])('leaves %s alone', (text) => {
  expect(maskAmounts(text, contextOf(text))).toBe(text);
});

it('masks a bare number that is the recorded amount, unless it is small enough to be chance', () => {
  const context = { holdsCash: false, recorded: figuresIn('45,300 RWF and $205') };
  expect(maskAmounts('Bag, 45300, bus 205', context)).toBe('Bag, •••••, bus 205');
});
