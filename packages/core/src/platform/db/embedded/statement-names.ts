import { Frontend, type Message, stringAt } from './wire-protocol.ts';

const STATEMENT = 'S';

/**
 * Keeps one client's named prepared statements apart from those of the others. Every connection of
 * a pool prepares the same names, which would collide on the shared backend.
 */
export class StatementNames {
  private static clients = 0;
  private readonly prefix = `${++StatementNames.clients}:`;
  private readonly used = new Set<string>();

  qualify(message: Message): Message {
    const { type, body } = message;
    const offset = statementNameOffset(message);
    if (offset === undefined || body[offset] === 0) return message;

    this.used.add(this.prefix + stringAt(body, 0, offset));
    const parts = [body.subarray(0, offset), Buffer.from(this.prefix), body.subarray(offset)];
    return { type, body: Buffer.concat(parts) };
  }

  /** The messages that free every statement of this client. */
  closeAll(): Message[] {
    return [...this.used].map((name) => ({
      type: Frontend.close,
      body: Buffer.from(`${STATEMENT}${name}\0`),
    }));
  }
}

function statementNameOffset({ type, body }: Message): number | undefined {
  switch (type) {
    case Frontend.parse:
      return 0;
    case Frontend.bind:
      return body.indexOf(0) + 1;
    case Frontend.describe:
    case Frontend.close:
      return body.toString('latin1', 0, 1) === STATEMENT ? 1 : undefined;
    default:
      return undefined;
  }
}
