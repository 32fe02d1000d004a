import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const ZXING = `The WebAssembly holds ZXing-C++ (https://github.com/zxing-cpp/zxing-cpp), under the
Apache License 2.0: https://www.apache.org/licenses/LICENSE-2.0`;

function noticeOf(name: string): string {
  const file = join(import.meta.dirname, '../../node_modules', name, 'LICENSE');
  return `## ${name}\n\n${readFileSync(file, 'utf8')}`;
}

/** Vite's own list of licences leaves out what is in a worker, as the camera's code reader is. */
export function readerLicences(): Plugin {
  return {
    name: 'reader-licences',
    generateBundle() {
      const source = [noticeOf('barcode-detector'), noticeOf('zxing-wasm'), ZXING].join('\n\n');
      this.emitFile({ type: 'asset', fileName: 'reader-licences.txt', source });
    },
  };
}
