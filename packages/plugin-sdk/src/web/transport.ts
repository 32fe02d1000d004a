import type { ProblemDocument } from '@reunion/contracts';
import { ApiError, NetworkError } from './api-error.ts';

export interface HttpRequest {
  method: string;
  url: string;
  headers: Record<string, string | undefined>;
  body: FormData | string | undefined;
  onProgress?: (fraction: number) => void;
  signal?: AbortSignal;
}

// Only silence ends a request, since a large photo on a slow line takes as long as it takes.
const SILENCE_MS = 30_000;
/** The server decodes the photos, or checks every row of an import, before it answers. */
const WORKING_SILENCE_MS = { photos: 90_000, imports: 300_000 };

function isProblemDocument(body: unknown): body is ProblemDocument {
  return typeof body === 'object' && body !== null && 'code' in body && 'detail' in body;
}

/** Uses XMLHttpRequest because fetch cannot report the progress of an upload. */
export function send({
  method,
  url,
  headers,
  body,
  onProgress,
  signal,
}: HttpRequest): Promise<unknown> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const request = new XMLHttpRequest();
    const abort = (): void => request.abort();
    signal?.addEventListener('abort', abort);
    request.open(method, url);
    request.responseType = 'json';
    request.setRequestHeader('Accept-Language', document.documentElement.lang);
    for (const [name, value] of Object.entries(headers)) {
      if (value !== undefined) request.setRequestHeader(name, value);
    }

    let patience = body instanceof FormData ? WORKING_SILENCE_MS.photos : SILENCE_MS;
    if (method !== 'GET' && url.startsWith('/api/v1/imports'))
      patience = WORKING_SILENCE_MS.imports;
    let silence = 0;
    function keepWaiting(): void {
      window.clearTimeout(silence);
      silence = window.setTimeout(abort, patience);
    }
    keepWaiting();
    request.upload.addEventListener('progress', ({ loaded, total }) => {
      keepWaiting();
      if (total > 0) onProgress?.(loaded / total);
    });
    request.addEventListener('loadend', () => {
      window.clearTimeout(silence);
      signal?.removeEventListener('abort', abort);
      const { status } = request;
      const answer: unknown = request.response;
      if (signal?.aborted) reject(signal.reason);
      else if (status === 204) resolve(undefined);
      else if (status < 300 && answer !== null) resolve(answer);
      else if (isProblemDocument(answer)) reject(new ApiError(answer));
      // Anything else is a dropped line, or the page of a proxy or a Wi-Fi sign-in.
      else reject(new NetworkError(`No usable answer to ${method} ${url} (status ${status})`));
    });
    request.send(body);
  });
}
