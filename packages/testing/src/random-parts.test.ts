import { expect, it } from 'vitest';
import { withoutRandomParts } from './random-parts.ts';

it('takes out what spells a secret by chance, and leaves the secret itself', () => {
  const link = 'http://acme.localhost:21994/reports/01a2d6ad-1994-709b-86cc-18317dbe1994';

  expect(withoutRandomParts(`<style nonce="C4KRUTE+jkZzfNwFNxg4zA==">${link} Zz 1994-07-19`)).toBe(
    '<style nonce="#">http://acme.localhost:#/reports/# Zz 1994-07-19',
  );
});
