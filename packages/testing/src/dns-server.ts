import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { AUTHORITATIVE_ANSWER, decode, encode } from 'dns-packet';

const SERVER_FAILURE = 2;
const NO_SUCH_NAME = 3;

export interface DnsServer {
  /** For DNS_SERVERS. */
  address: string;
  /** The TXT records of each name, or that looking it up fails. */
  texts: Map<string, (string | string[])[] | 'failure'>;
  /** The names that were asked for, oldest first. */
  asked: string[];
  stop(): Promise<void>;
}

/** A name server on loopback that knows only the TXT records that a test gives it. */
export async function startDnsServer(): Promise<DnsServer> {
  const texts: DnsServer['texts'] = new Map();
  const asked: string[] = [];
  const socket = createSocket('udp4', (query, { port, address }) => {
    const { id, questions = [] } = decode(query);
    const name = questions[0]?.name ?? '';
    asked.push(name);

    const known = texts.get(name.toLowerCase());
    const failure = known === 'failure' ? SERVER_FAILURE : known ? 0 : NO_SUCH_NAME;
    const records = Array.isArray(known) ? known : [];
    const answers = records.map((data) => ({ type: 'TXT' as const, name, data }));
    const flags = AUTHORITATIVE_ANSWER | failure;
    socket.send(encode({ type: 'response', id, flags, questions, answers }), port, address);
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');

  return {
    address: `127.0.0.1:${socket.address().port}`,
    texts,
    asked,
    stop: () => new Promise((resolve) => socket.close(resolve)),
  };
}
