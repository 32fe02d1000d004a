import { Socket } from 'node:net';
import { Duplex } from 'node:stream';

// pg treats its stream as a TCP socket, and calls `connect` with a host and port of its own.

/** Connects to the given path, whatever address pg asks for. */
export class PathSocket extends Socket {
  constructor(private readonly socketPath: string) {
    super();
  }

  override connect(): this {
    return super.connect(this.socketPath);
  }
}

/** One end of a connection that never leaves the process. */
export class InProcessSocket extends Duplex {
  private peer: InProcessSocket | undefined;

  /** `accept` is handed the other end when this one connects. */
  constructor(private readonly accept?: (serverEnd: Duplex) => void) {
    super({ allowHalfOpen: false });
  }

  connect(): this {
    this.peer = new InProcessSocket();
    this.peer.peer = this;
    this.accept?.(this.peer);
    process.nextTick(() => this.emit('connect'));
    return this;
  }

  setNoDelay(): void {}
  setKeepAlive(): void {}
  ref(): void {}
  unref(): void {}

  override _read(): void {}

  override _write(chunk: Buffer, _encoding: BufferEncoding, done: () => void): void {
    this.peer?.push(chunk);
    done();
  }

  override _final(done: () => void): void {
    done();
    this.destroy();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.peer?.destroy();
    done(error);
  }
}
