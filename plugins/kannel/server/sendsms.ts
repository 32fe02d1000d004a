import type { PluginContext } from '@reunion/plugin-sdk/server';
import { settings } from './settings.ts';

/** Kannel's own answers. Another server's page could repeat the request, with the password in it. */
const KANNEL_ANSWER =
  /^(Authorization failed|Not routable|Temporal failure|Number\(s\) has|[\w -]+, rejected)[\w ,./-]*$/;

export interface Answer {
  status: number;
  /** Empty unless they are Kannel's. */
  words: string;
}

export async function callSendsms(
  ctx: PluginContext,
  fields: Record<string, string>,
): Promise<Answer> {
  const { url, username, password } = ctx.settings(settings);
  const address = new URL(url);
  if (address.pathname === '/') address.pathname = '/cgi-bin/sendsms';
  address.search = new URLSearchParams({ username, password, ...fields }).toString();

  const response = await ctx.outside.fetch(address.href);
  const body = (await response.text()).slice(0, 200).trim();
  return { status: response.status, words: KANNEL_ANSWER.test(body) ? body : '' };
}

/** Its status, 403, is also that of a number with no route. */
export function isWrongPassword({ words }: Answer): boolean {
  return words.startsWith('Authorization failed');
}
