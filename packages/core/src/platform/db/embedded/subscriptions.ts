import pg from 'pg';
import { Backend, Frontend, type Message, query, stringAt } from './wire-protocol.ts';

const COMMENT = /--.*|\/\*[^]*?\*\//g;
const LISTEN_STATEMENT = /(?:^|;)\s*(un)?listen\s+(?:"([^"]+)"|([^\s;]+))/gi;
const PROCESS_ID_BYTES = 4;

export interface Listener {
  notify(notification: Message): void;
}

/** Who listens to which channel. The shared backend knows only that somebody does. */
export class Subscriptions {
  private readonly channels = new Map<Listener, Set<string>>();
  private backendStoppedListening = false;

  /** Records the LISTEN and UNLISTEN statements that an exchange carried out. */
  observe(listener: Listener, request: Message[], reply: Message[]): void {
    if (!reply.some(completesListen)) return;

    const channels = this.channels.get(listener) ?? new Set();
    this.channels.set(listener, channels);
    const sql = request.map(sqlOf).join(';').replaceAll(COMMENT, ' ');
    for (const [, isUnlisten, quoted, bare = ''] of sql.matchAll(LISTEN_STATEMENT)) {
      const channel = quoted ?? bare.toLowerCase();
      if (!isUnlisten) channels.add(channel);
      else if (bare === '*') channels.clear();
      else channels.delete(channel);
      if (isUnlisten) this.backendStoppedListening = true;
    }
  }

  /** The queries that give everyone else back what one client's UNLISTEN took away. */
  takeRenewals(): Message[] {
    if (!this.backendStoppedListening) return [];
    this.backendStoppedListening = false;
    return [...this.channels.values()]
      .flatMap((channels) => [...channels])
      .map((channel) => query(`listen ${pg.escapeIdentifier(channel)}`));
  }

  publish(notification: Message): void {
    const channel = stringAt(notification.body, 0, PROCESS_ID_BYTES);
    for (const [listener, channels] of this.channels) {
      if (channels.has(channel)) listener.notify(notification);
    }
  }

  remove(listener: Listener): void {
    this.channels.delete(listener);
  }
}

function completesListen({ type, body }: Message): boolean {
  return type === Backend.commandComplete && stringAt(body, 0).endsWith('LISTEN');
}

function sqlOf({ type, body }: Message): string {
  if (type === Frontend.query) return stringAt(body, 0);
  return type === Frontend.parse ? stringAt(body, 1) : '';
}
