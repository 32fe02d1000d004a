import { startMailServer } from '@reunion/testing';
import { expect, it, onTestFinished } from 'vitest';
import { loadConfig } from '../config/config.ts';
import { createLogger } from '../log/logger.ts';
import { createMailer } from './mailer.ts';

it('sends through SMTP_URL, and keeps a tenant’s name from adding headers', async () => {
  const server = await startMailServer();
  onTestFinished(() => server.stop());
  const config = loadConfig({ SMTP_URL: server.url, LOG_LEVEL: 'silent' }, []);

  const name = 'Café "Ubumwe"\r\nBcc: spy@example.org';
  const mail = {
    senderName: name,
    subject: name,
    to: 'a@b.example',
    text: 'Hello',
    html: '<p>Hello</p>',
  };
  await createMailer(config)(mail, createLogger(config));

  const [parsed] = server.received;
  expect(parsed.recipients).toEqual(['a@b.example']);
  expect(parsed.bcc).toBeUndefined();
  expect(parsed.from).toMatchObject({
    address: 'no-reply@localhost',
    name: expect.stringContaining('Café'),
  });
});
