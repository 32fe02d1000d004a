// The server lets this file alone compile WebAssembly, by its name. See `serve-assets.ts`.
import { BarcodeDetector, prepareZXingModule } from 'barcode-detector/ponyfill';
import reader from 'zxing-wasm/reader/zxing_reader.wasm?url';

// Left to itself, the library fetches this from a CDN.
prepareZXingModule({ overrides: { locateFile: () => reader } });
const detector = new BarcodeDetector({ formats: ['qr_code'] });

/** Answers each frame with the codes in it, or with null if it cannot read at all. */
addEventListener('message', ({ data }: MessageEvent<ImageData>) => {
  detector.detect(data).then(
    (codes) => postMessage(codes.map(({ rawValue }) => rawValue)),
    () => postMessage(null),
  );
});
