const PAUSE_MS = 120;
/** A label that stays in view is one scan. It counts again once it has been away for this long. */
const AWAY_MS = 2500;
const LONGEST_SIDE = 960;

export type CameraFailure = 'refused' | 'unavailable' | 'reader';

interface Listeners {
  onCode: (code: string) => void;
  onFailure: (failure: CameraFailure) => void;
}

function frameOf(video: HTMLVideoElement, canvas: HTMLCanvasElement): ImageData | undefined {
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context || video.readyState < video.HAVE_CURRENT_DATA) return undefined;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
  canvas.width = video.videoWidth * scale;
  canvas.height = video.videoHeight * scale;
  context.drawImage(video, 0, 0, canvas.width, canvas.height);
  return context.getImageData(0, 0, canvas.width, canvas.height);
}

/** Shows the back camera in `video` and reads its QR codes, until the returned function is called. */
export function watchCamera(video: HTMLVideoElement, { onCode, onFailure }: Listeners): () => void {
  const worker = new Worker(new URL('read-codes.worker.ts', import.meta.url), { type: 'module' });
  const canvas = document.createElement('canvas');
  const lastSeen = new Map<string, number>();
  let stream: MediaStream | undefined;
  let [timer, stopped, lastAnswer] = [0, false, 0];

  function stop(): void {
    stopped = true;
    window.clearTimeout(timer);
    worker.terminate();
    for (const track of stream?.getTracks() ?? []) track.stop();
  }

  function fail(failure: CameraFailure): void {
    if (!stopped) onFailure(failure);
    stop();
  }

  function readFrame(): void {
    const frame = frameOf(video, canvas);
    if (frame) worker.postMessage(frame, [frame.data.buffer]);
    else timer = window.setTimeout(readFrame, PAUSE_MS);
  }

  worker.addEventListener('error', () => fail('reader'));
  worker.addEventListener('message', ({ data: codes }: MessageEvent<string[] | null>) => {
    if (!codes) return fail('reader');
    const now = Date.now();
    for (const code of codes) {
      // Measured to the frame before, so that a slow phone does not take its own pause for absence.
      const seen = lastSeen.get(code);
      if (seen === undefined || lastAnswer - seen > AWAY_MS) onCode(code);
      lastSeen.set(code, now);
    }
    lastAnswer = now;
    timer = window.setTimeout(readFrame, PAUSE_MS);
  });

  async function start(): Promise<void> {
    const wanted = { facingMode: 'environment', width: { ideal: 1280 } };
    stream = await navigator.mediaDevices.getUserMedia({ video: wanted });
    if (stopped) return stop();
    stream.getVideoTracks()[0]?.addEventListener('ended', () => fail('unavailable'));
    video.srcObject = stream;
    await video.play();
    if (!stopped) readFrame();
  }
  start().catch((error: Error) =>
    fail(error.name === 'NotAllowedError' ? 'refused' : 'unavailable'),
  );
  return stop;
}
