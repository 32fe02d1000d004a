import { DriverException } from '@mikro-orm/core';
import pg from 'pg';
import { reasonOfLoss } from '../db/connection-loss.ts';
import { Outage } from '../outage.ts';

const DATABASE_FIELDS = ['code', 'table', 'column', 'constraint', 'routine'];

/** One line on an error that is safe to log and to show an admin. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return 'A value that is not an error was thrown';
  if (error instanceof Outage) return `${error.message}. ${describeError(error.cause)}`;

  // A database error's message quotes the statement, with people's details in it.
  if (error instanceof DriverException || error instanceof pg.DatabaseError) {
    const facts = Object.entries(error)
      .filter(([field, value]) => DATABASE_FIELDS.includes(field) && value)
      .map(([field, value]) => `${field}=${value}`);
    return `Database error (${facts.join(' ') || (reasonOfLoss(error) ?? 'from the driver')})`;
  }
  // Mail servers quote the recipient, and connection errors can quote a URL's password.
  return `${error.name}: ${error.message}`.replaceAll(/\S+@\S+/g, '[redacted]').slice(0, 1000);
}

export function stackFrames(error: unknown): string[] {
  if (!(error instanceof Error)) return [];
  // The stack starts with the message, which may itself hold lines that look like frames.
  const lines = (error.stack ?? '').replace(error.message, '').split('\n');
  return lines.filter((line) => /^ {4}at .*:\d+:\d+\)?$/.test(line)).map((line) => line.trim());
}
