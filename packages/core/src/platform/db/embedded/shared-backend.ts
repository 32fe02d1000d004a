import { setImmediate } from 'node:timers/promises';
import type { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import {
  Backend,
  encode,
  type Message,
  MessageReader,
  query,
  startupPacket,
  stringAt,
} from './wire-protocol.ts';

export const DEFAULT_SEARCH_PATH = 'public';

/** PGlite's only backend, which clients use in turns. Use it only during a turn. */
export class SharedBackend {
  private lastTurn = Promise.resolve();
  private currentSearchPath = DEFAULT_SEARCH_PATH;

  private constructor(
    private readonly database: PGlite,
    /** The answer to a startup packet. Replaying it lets a client connect without a turn. */
    readonly greeting: Buffer,
  ) {}

  static async start(database: PGlite): Promise<SharedBackend> {
    const greeting = await database.execProtocolRaw(startupPacket('postgres'));
    return new SharedBackend(database, Buffer.from(greeting));
  }

  get searchPath(): string {
    return this.currentSearchPath;
  }

  /** Waits for everyone who asked earlier. Resolves to the function that ends the turn. */
  takeTurn(): Promise<() => void> {
    const previous = this.lastTurn;
    return new Promise((grant) => {
      this.lastTurn = new Promise((endTurn) => void previous.then(() => grant(endTurn)));
    });
  }

  async inTurn<Result>(work: (database: PGlite) => Promise<Result>): Promise<Result> {
    const endTurn = await this.takeTurn();
    try {
      await setImmediate();
      return await work(this.database);
    } finally {
      endTurn();
    }
  }

  async exchange(request: Message[]): Promise<Message[]> {
    // PGlite computes on this thread. Without a pause, busy clients would shut out all I/O.
    await setImmediate();
    const reader = new MessageReader();
    await this.database.execProtocolRawStream(encode(request), {
      // The bytes are a view of WebAssembly memory that is about to be reused.
      onRawData: (bytes) => reader.append(Buffer.from(bytes)),
    });

    const reply = [...reader.readMessages()];
    for (const { type, body } of reply) {
      if (type === Backend.parameterStatus && stringAt(body, 0) === 'search_path') {
        this.currentSearchPath = stringAt(body, 1);
      }
    }
    return reply;
  }

  async useSearchPath(searchPath: string): Promise<void> {
    if (searchPath === this.currentSearchPath) return;
    const value = pg.escapeLiteral(searchPath);
    await this.exchange([query(`select pg_catalog.set_config('search_path', ${value}, false)`)]);
    if (searchPath !== this.currentSearchPath) throw new Error(`Invalid search_path ${value}.`);
  }
}
