import { LANGUAGE_COOKIE } from '@reunion/contracts';
import {
  type ApiClient,
  PASSWORD,
  readMail,
  MAIL_ONLY,
  startPortal,
  type TestPortal,
  TestTenant,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

let portal: TestPortal;
beforeAll(async () => {
  portal = await startPortal({ env: MAIL_ONLY });
});
afterAll(() => portal.stop());

const signUp = (browser: ApiClient, language: string, email: string, password = PASSWORD) =>
  browser.call('POST', '/sign-ups', {
    json: { firstName: 'Aline', lastName: 'Uwase', email, password },
    headers: { 'accept-language': language },
  });

describe.each([
  {
    language: 'en',
    detail: 'Some of the details need correcting.',
    tooShort: /^Password must be at least \d+ characters long$/,
    subject: /^\d{5} is your code for \S/,
    toSignUp: 'finish signing up',
    toReset: 'set your new password',
    known: 'You already have an account',
  },
  {
    language: 'fr',
    detail: 'Certaines informations sont à corriger.',
    tooShort: /^Le mot de passe doit compter au moins \d+ caractères$/,
    subject: /^\d{5} est votre code pour \S/,
    toSignUp: 'terminer votre inscription',
    toReset: 'votre nouveau mot de passe',
    known: 'Vous avez déjà un compte',
  },
  {
    language: 'rw',
    detail: 'Hari amakuru agomba gukosorwa.',
    tooShort: /^Ijambobanga rigomba kugira nibura inyuguti \d+$/,
    subject: /^\d{5} ni yo kode yawe kuri \S/,
    toSignUp: 'urangize kwiyandikisha',
    toReset: 'ijambobanga rishya',
    known: 'Usanzwe ufite konti',
  },
])('in $language', ({ language, ...words }) => {
  it('words a problem and its fields, under the same codes', async () => {
    const { headers, body } = await signUp(portal.acme.visitor, language, 'a@example.org', 'x');

    expect(headers['content-language']).toBe(language);
    expect(body).toMatchObject({
      code: 'invalid_input',
      detail: words.detail,
      errors: {
        password: { code: 'password_too_short', message: expect.stringMatching(words.tooShort) },
      },
    });
  });

  it('writes all three account mails', async () => {
    const browser = portal.acme.visitor;
    const email = `${language}@example.org`;
    await signUp(browser, language, email);
    const first = await readMail(portal.dataDir, email);
    expect(first.subject).toMatch(words.subject);
    expect(first.text).toContain(words.toSignUp);
    expect(first.html).toContain(`lang="${language}"`);
    await browser.post('/pending-code/verify', { code: first.code });

    await signUp(portal.acme.visitor, language, email);
    expect((await readMail(portal.dataDir, email, 2)).subject).toContain(words.known);

    await portal.acme.visitor.call('POST', '/password-resets', {
      json: { email, password: PASSWORD },
      headers: { 'accept-language': language === 'en' ? 'fr' : 'en' },
    });
    expect((await readMail(portal.dataDir, email, 3)).text).toContain(words.toReset);
  });
});

it('follows Accept-Language, then the cookie, then the tenant', async () => {
  const tenant = await TestTenant.create(portal, 'kigali', { settings: { language: 'rw' } });
  const browser = tenant.visitor;
  const answerTo = async (headers = {}) =>
    (await browser.call('GET', '/users', { headers })).headers['content-language'];

  expect(await answerTo()).toBe('rw');
  expect(await answerTo({ 'accept-language': 'de' })).toBe('rw');
  expect(await answerTo({ 'accept-language': 'de, fr-BE;q=0.8, en;q=0.5' })).toBe('fr');

  browser.cookies.set(LANGUAGE_COOKIE, 'klingon');
  expect(await answerTo()).toBe('rw');
  browser.cookies.set(LANGUAGE_COOKIE, 'fr');
  expect(await answerTo()).toBe('fr');
  expect(await answerTo({ 'accept-language': 'en' })).toBe('en');
});
