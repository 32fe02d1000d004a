import { DAY } from '../clock.ts';

/** Spreadsheets count days from here. Before March 1900 they are a day out, as they took it for a leap year. */
const EPOCH = Date.UTC(1899, 11, 30);
/** The last day of 9999. */
const LAST_SERIAL = 2_958_465;

/** `2026-03-01`, or `2026-03-01 14:30:00` if the number has a time of day. */
export function fromSerial(serial: number): string | undefined {
  if (!(serial >= 1 && serial <= LAST_SERIAL)) return undefined;
  const moment = new Date(EPOCH + Math.round(serial * 86_400) * 1000).toISOString();
  return moment.slice(0, 19).replace('T00:00:00', '').replace('T', ' ');
}

export function toSerial(date: string): number {
  return (Date.parse(date) - EPOCH) / DAY;
}
