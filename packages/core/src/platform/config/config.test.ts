import { plugins } from '@reunion/worker';
import { expect, it } from 'vitest';
import { originOf } from './addresses.ts';
import { loadConfig } from './config.ts';

it('needs no setting, and takes an empty one as unset', () => {
  expect(loadConfig({ DATABASE_URL: '', PORT: '' }, plugins)).toMatchObject({
    PORT: 3000,
    HOST: '127.0.0.1',
    BASE_DOMAIN: 'localhost',
    DEMO: false,
    RATE_LIMITS: true,
  });
});

it.each([
  [{ PORT: 'eighty' }, 'PORT: Enter a number'],
  [{ PORT: '70000' }, 'PORT: Must be at most 65535'],
  [{ BASE_DOMAIN: 'https://example.org' }, 'BASE_DOMAIN: Must be a domain name'],
  [{ DEMO: 'yes' }, 'DEMO: Choose one of: on, off'],
  [{ REDIS_URL: 'localhost:6379' }, 'REDIS_URL: Must be a URL that starts with redis://'],
  [{ DATABASE_URL: 'postgres://db/reunion' }, 'SECRET_KEY: Is required with DATABASE_URL'],
  [{ SECRET_KEY: 'short' }, 'SECRET_KEY: Must have at least 32 characters'],
  [{ S3_BUCKET: 'photos' }, 'S3_ACCESS_KEY_ID: Is required with S3_BUCKET'],
  [{ S3_ENDPOINT: 'http://store' }, 'S3_BUCKET: Is required with S3_ENDPOINT'],
  [{ FACE_ENGINE: 'best' }, 'FACE_ENGINE: Choose one of: auto, hub, offline'],
])('names the cause for %o', (environment, message) => {
  expect(() => loadConfig(environment, plugins)).toThrow(message);
});

it('lists every fault at once, and quotes no value', () => {
  const load = () => loadConfig({ PORT: '0', SMTP_URL: 'mail://me:hunter2@host' }, plugins);

  expect(load).toThrow(/PORT[^]*SMTP_URL/);
  expect(load).not.toThrow('hunter2');
});

it.each([
  [{}, 'http://acme.localhost:3000'],
  [{ BASE_DOMAIN: 'example.org', PUBLIC_URL: 'https://example.org' }, 'https://acme.example.org'],
  [
    { BASE_DOMAIN: 'example.org', PUBLIC_URL: 'https://proxy:8443/' },
    'https://acme.example.org:8443',
  ],
])('builds links from %o', (environment, origin) => {
  expect(originOf(loadConfig(environment, []), { slug: 'acme', domain: null })).toBe(origin);
});
