import { expect, it } from 'vitest';
import { slugIn } from './slug-in.ts';

const OWN = 'https://police.reunion.example';

it.for([
  ' Hospital ',
  'hospital.reunion.example',
  'HTTPS://hospital.reunion.example/reports/1?a=b.c',
  'http://hospital.reunion.example:3000',
])('reads the subdomain of "%s"', (typed) => {
  expect(slugIn(typed, OWN)).toBe('hospital');
});

it.for(['hospital.example.org', 'https://reunion.example', 'www.hospital.reunion.example'])(
  'takes no label of %s for a portal',
  (typed) => {
    expect(slugIn(typed, OWN)).toBeUndefined();
  },
);
