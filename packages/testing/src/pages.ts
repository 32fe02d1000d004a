import type { Answer, ApiClient } from './api-client.ts';

export interface OpenedPage extends Pick<Answer<unknown>, 'status' | 'headers'> {
  html: string;
  /** What a browser with no script would show, with entities left as they are. */
  text: string;
}

export async function openPage(
  client: ApiClient,
  path: string,
  headers: Record<string, string> = {},
): Promise<OpenedPage> {
  const answer = await client.fetch('GET', path, { headers });
  const html = answer.bytes.toString();
  const text = html
    .replaceAll(/<(head|script)\b.*?<\/\1>|<!--.*?-->/gs, '')
    .replaceAll(/(<[^>]+>|\s)+/g, ' ');
  return { status: answer.status, headers: answer.headers, html, text };
}
