import { Worker } from 'node:worker_threads';
import type { Config, InferenceRequest, Logger } from '@reunion/core';
import type { ThreadMessage, ThreadSettings } from './inference-messages.ts';

interface Waiting {
  request: InferenceRequest;
  resolve(output: unknown): void;
  reject(error: unknown): void;
}

const URGENCY: InferenceRequest['lane'][] = ['interactive', 'normal', 'bulk'];

/**
 * Runs inference off the main thread, which must stay free to answer requests and renew the
 * queue's locks. The thread starts when it is first needed, and again after a crash.
 */
export class InferenceThread {
  private readonly waiting: Waiting[] = [];
  private running: Waiting | undefined;
  private thread: Worker | undefined;

  constructor(
    private readonly config: Config,
    private readonly log: Logger,
  ) {}

  /** A waiting person's request goes next, whatever else is in line. */
  run(request: InferenceRequest): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ request, resolve, reject });
      this.waiting.sort(
        (a, b) => URGENCY.indexOf(a.request.lane) - URGENCY.indexOf(b.request.lane),
      );
      this.sendNext();
    });
  }

  async close(): Promise<void> {
    this.thread?.ref();
    await this.thread?.terminate();
  }

  private sendNext(): void {
    if (this.running) return;
    const next = (this.running = this.waiting.shift());
    // An idle thread does not keep the process alive.
    if (!next) return this.thread?.unref();
    try {
      this.thread ??= this.start();
      this.thread.ref();
      this.thread.postMessage(next.request);
    } catch (error) {
      this.receive({ kind: 'failed', error });
    }
  }

  private receive(message: ThreadMessage): void {
    if (message.kind === 'log') return this.log.info(message.fields, message.message);

    if (message.kind === 'done') this.running?.resolve(message.output);
    else this.running?.reject(message.error);
    this.running = undefined;
    this.sendNext();
  }

  private start(): Worker {
    const { MODELS_DIR, HF_ENDPOINT } = this.config;
    const workerData: ThreadSettings = { directory: MODELS_DIR, hubUrl: HF_ENDPOINT };
    // onnxruntime reads this from the real environment, of which a thread has only a copy.
    process.env.ORT_DISABLE_TELEMETRY ??= '1';
    let cause: unknown = new Error('The inference thread stopped');

    return new Worker(new URL('inference-entry.js', import.meta.url), { workerData, execArgv: [] })
      .on('message', (message: ThreadMessage) => this.receive(message))
      .on('error', (error) => (cause = error))
      .on('exit', () => {
        this.thread = undefined;
        this.receive({ kind: 'failed', error: cause });
      });
  }
}
