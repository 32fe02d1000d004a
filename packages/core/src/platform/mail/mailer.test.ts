import { text } from 'node:stream/consumers';
import { freePort } from '@reunion/testing';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { expect, it, onTestFinished } from 'vitest';
import { loadConfig } from '../config/config.ts';
import { createLogger } from '../log/logger.ts';
import { createMailer } from './mailer.ts';

it('sends through SMTP_URL, and keeps a tenant’s name from adding headers', async () => {
  const received: { recipients: string[]; message: string }[] = [];
  const server = new SMTPServer({
    authOptional: true,
    disableReverseLookup: true,
    disabledCommands: ['STARTTLS'],
    onData(stream, { envelope }, done) {
      void text(stream).then((message) => {
        received.push({ recipients: envelope.rcptTo.map(({ address }) => address), message });
        done();
      });
    },
  });
  const port = await freePort();
  await new Promise<void>((resolve) => server.listen(port, '127.0.0.1', resolve));
  onTestFinished(() => new Promise<void>((resolve) => server.close(resolve)));
  const config = loadConfig({ SMTP_URL: `smtp://127.0.0.1:${port}`, LOG_LEVEL: 'silent' }, []);

  const name = 'Café "Ubumwe"\r\nBcc: spy@example.org';
  const mail = {
    senderName: name,
    subject: name,
    to: 'a@b.example',
    text: 'Hello',
    html: '<p>Hello</p>',
  };
  await createMailer(config)(mail, createLogger(config));

  const parsed = await PostalMime.parse(received[0]!.message);
  expect(received[0]!.recipients).toEqual(['a@b.example']);
  expect(parsed.bcc).toBeUndefined();
  expect(parsed.from).toMatchObject({
    address: 'no-reply@localhost',
    name: expect.stringContaining('Café'),
  });
});
