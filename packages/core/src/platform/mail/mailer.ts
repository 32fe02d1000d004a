import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { createTransport, type SendMailOptions } from 'nodemailer';
import type { Config } from '../config/config.ts';
import type { Logger } from '../log/logger.ts';
import { writeWholeFile } from '../storage/write-whole-file.ts';

export interface Mail {
  senderName: string;
  to: string;
  subject: string;
  text: string;
  html: string;
}

export type Mailer = (mail: Mail, log: Logger) => Promise<void>;

const SMTP_TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 };

/** Where mail is written when there is no mail server. */
export function mailFolder(config: Config): string | null {
  return config.SMTP_URL ? null : join(config.DATA_DIR, 'mail');
}

function toMessage(config: Config, { senderName, to, ...content }: Mail): SendMailOptions {
  return {
    from: { name: senderName, address: config.MAIL_FROM ?? `no-reply@${config.BASE_DOMAIN}` },
    to: { name: '', address: to },
    ...content,
  };
}

export function createMailer(config: Config): Mailer {
  const folder = mailFolder(config);
  if (folder === null) {
    const smtp = createTransport({ url: config.SMTP_URL, ...SMTP_TIMEOUTS });
    return async (mail, log) => {
      await smtp.sendMail(toMessage(config, mail));
      log.info('Mail sent');
    };
  }

  const composer = createTransport({ streamTransport: true });
  return async (mail, log) => {
    const { message } = await composer.sendMail(toMessage(config, mail));
    const time = new Date().toISOString().replaceAll(/[:.]/g, '-');
    const file = join(folder, `${time}-${randomBytes(3).toString('hex')}.eml`);
    await writeWholeFile(file, Buffer.isBuffer(message) ? message : await buffer(message));
    log.info(`Mail written to ${file}`);
  };
}
