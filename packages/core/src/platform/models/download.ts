import { writeFile } from 'node:fs/promises';

export interface Download {
  url: string;
  destination: string;
  bytes: number;
  /** How long the server may stay silent, before its answer or during it. */
  patienceMs: number;
  /** Called at every tenth. */
  onProgress(percent: number): void;
}

/** Streams a file of known size to disk. Whatever came before a failure is left there. */
export async function download(job: Download): Promise<void> {
  const silence = new AbortController();
  const watchdog = setTimeout(() => silence.abort(), job.patienceMs);

  async function* measured(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    let received = 0;
    const tenths = (): number => Math.floor((received * 10) / job.bytes);
    for await (const chunk of body) {
      watchdog.refresh();
      const before = tenths();
      received += chunk.length;
      if (received > job.bytes) throw new Error(`it is longer than ${job.bytes} bytes`);
      if (tenths() > before) job.onProgress(tenths() * 10);
      yield chunk;
    }
    if (received < job.bytes) throw new Error(`it ended after ${received} of ${job.bytes} bytes`);
  }

  try {
    const response = await fetch(job.url, { signal: silence.signal });
    if (!response.ok || !response.body) {
      await response.body?.cancel();
      throw new Error(`the server answered with status ${response.status}`);
    }
    await writeFile(job.destination, measured(response.body), { flush: true });
  } catch (error) {
    if (!silence.signal.aborted) throw error;
    throw new Error(`nothing arrived for ${job.patienceMs / 1000} seconds`);
  } finally {
    clearTimeout(watchdog);
  }
}
