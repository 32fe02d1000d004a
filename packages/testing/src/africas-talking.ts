// The provider's messaging API, as version 0.8.3 of its Node SDK calls it.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { freePort } from './test-services.ts';

const ACCOUNT = { username: 'reunion', apiKey: 'atsk_0123456789abcdef' };
const SENDER = 'LOSTFOUND';
const FIELDS = ['username', 'to', 'message', 'from', 'bulkSMSMode', 'enqueue'];

export interface BulkText {
  fields: Record<string, string>;
  messageId: string;
}

/** The recipient's status, or an HTTP answer in its place. */
export type BulkAnswer =
  | { statusCode: number; status: string }
  | { http: number; body?: string }
  | 'hang up';

export interface AfricasTalkingStandIn {
  url: string;
  /** For the plugin. No other key or sender is taken. */
  settings: typeof ACCOUNT & { sender: string };
  /** Those that passed every check. */
  texts: BulkText[];
  /** How requests differed from the wire format. */
  faults: string[];
  /** A test replaces it to make the provider fail. */
  answer: (text: BulkText) => BulkAnswer | Promise<BulkAnswer>;
  stop(): Promise<void>;
}

export const BULK_SUCCESS = { statusCode: 101, status: 'Success' };

function faultsOf({ method, url, headers }: IncomingMessage, form: URLSearchParams): string[] {
  const checks = {
    route: `${method} ${url}` === 'POST /version1/messaging',
    accept: headers.accept === 'application/json',
    'content type': headers['content-type']?.split(';')[0] === 'application/x-www-form-urlencoded',
    'field names': [...form.keys()].every((name) => FIELDS.includes(name)),
    to: /^\+\d{8,15}$/.test(form.get('to') ?? ''),
    message: Boolean(form.get('message')),
    bulkSMSMode: form.get('bulkSMSMode') === '1',
  };
  return Object.entries(checks).flatMap(([name, holds]) => (holds ? [] : name));
}

function created(Message: string, Recipients: object[]): [number, string] {
  return [201, JSON.stringify({ SMSMessageData: { Message, Recipients } })];
}

async function answerTo(
  standIn: AfricasTalkingStandIn,
  request: IncomingMessage,
): Promise<[status: number, body: string] | undefined> {
  const form = new URLSearchParams(await text(request));
  const fields = Object.fromEntries(form);
  const faults = faultsOf(request, form);
  standIn.faults.push(...faults);
  if (faults.length > 0) return [400, 'The request is malformed'];
  if (request.headers.apikey !== ACCOUNT.apiKey || fields.username !== ACCOUNT.username)
    return [401, 'The supplied authentication is invalid'];
  if ((fields.from ?? SENDER) !== SENDER) return created('InvalidSenderId', []);

  const messageId = `ATXid_${randomBytes(16).toString('hex')}`;
  standIn.texts.push({ fields, messageId });
  const answer = await standIn.answer({ fields, messageId });
  if (answer === 'hang up') return undefined;
  if ('http' in answer) return [answer.http, answer.body ?? ''];

  const recipient = { ...answer, number: fields.to };
  return answer.statusCode < 400
    ? created('Sent to 1/1 Total Cost: RWF 10', [{ ...recipient, cost: 'RWF 10', messageId }])
    : created('Sent to 0/1 Total Cost: 0', [{ ...recipient, cost: '0', messageId: 'None' }]);
}

export async function startAfricasTalking(): Promise<AfricasTalkingStandIn> {
  const port = await freePort();
  const server = createServer((request, response) => {
    void answerTo(standIn, request).then((answer) => {
      if (!answer) return response.destroy();
      const [status, body] = answer;
      const type = status === 201 ? 'application/json' : 'text/plain';
      return response.writeHead(status, { 'content-type': type }).end(body);
    });
  });
  const standIn: AfricasTalkingStandIn = {
    url: `http://127.0.0.1:${port}`,
    settings: { ...ACCOUNT, sender: SENDER },
    texts: [],
    faults: [],
    answer: () => BULK_SUCCESS,
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return standIn;
}
