import { buffer } from 'node:stream/consumers';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { freePort } from './test-services.ts';
import { waitFor } from './wait-for.ts';

export type ReceivedMail = Email & { recipients: string[] };

export interface MailServer {
  /** For SMTP_URL. */
  url: string;
  /** Oldest first. */
  received: ReceivedMail[];
  mailsTo(address: string): ReceivedMail[];
  /** Waits for a mail to the address whose subject holds this text. */
  awaitMail(address: string, subject: string | RegExp): Promise<ReceivedMail>;
  stop(): Promise<void>;
}

/** An SMTP server on loopback that keeps what it is sent. */
export async function startMailServer(): Promise<MailServer> {
  const received: ReceivedMail[] = [];
  const server = new SMTPServer({
    authOptional: true,
    disableReverseLookup: true,
    disabledCommands: ['STARTTLS'],
    onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      buffer(stream)
        .then(async (bytes) => received.push({ ...(await PostalMime.parse(bytes)), recipients }))
        .then(() => done(), done);
    },
  });
  const port = await freePort();
  await new Promise<void>((resolve) => server.listen(port, '127.0.0.1', resolve));

  const mailsTo = (address: string): ReceivedMail[] =>
    received.filter(({ recipients }) => recipients.includes(address));
  return {
    url: `smtp://127.0.0.1:${port}`,
    received,
    mailsTo,
    awaitMail: (address, subject) =>
      waitFor(`“${String(subject)}” to ${address}`, () =>
        mailsTo(address).find((mail) => mail.subject?.match(subject)),
      ),
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
}
