import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { loadConfig } from '@reunion/core';
import {
  freePort,
  lostPerson,
  samplePortrait,
  searchByPhoto,
  startPortal,
  type TestPortal,
  waitFor,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { OnnxGraph } from '../engines/onnx/encoding.ts';
import { canRunOnnx } from '../engines/onnx/network.ts';
import { faceSearch } from '../server.ts';

/** A stand-in for a stronger network: the mean colours of a 4 by 4 grid. */
function standIn(): Buffer {
  const graph = new OnnxGraph();
  const grid = graph.apply('AveragePool', ['input.1'], {
    kernel_shape: [28, 28],
    strides: [28, 28],
  });
  return graph.encode('input.1', graph.apply('Flatten', [grid]));
}

const onnx = standIn();
const description = {
  id: 'grid',
  file: {
    repository: 'acme/grid',
    name: 'grid.onnx',
    sha256: createHash('sha256').update(onnx).digest('hex'),
    bytes: onnx.length,
  },
  input: { channels: 'rgb', mean: 127.5, deviation: 127.5 },
  dimensions: 48,
};
const describing = (changes: object = {}) => ({
  FACE_EMBEDDER: JSON.stringify({ ...description, ...changes }),
});

it.each([
  [{ FACE_EMBEDDER: 'grid.onnx' }, 'FACE_EMBEDDER: Expected JSON'],
  [describing({ input: undefined }), 'FACE_EMBEDDER.input'],
  [describing({ file: { ...description.file, name: '../grid.onnx' } }), 'FACE_EMBEDDER.file.name'],
  [describing({ bars: { possible: 0.6, strong: 0.5 } }), 'possible must be below strong'],
])('refuses to start with %j', (environment, message) => {
  expect(() => loadConfig(environment, [faceSearch])).toThrow(message);
});

describe.runIf(await canRunOnnx())('an operator’s embedder', () => {
  const hub = createServer(({ url }, response) => {
    if (url === '/acme/grid/resolve/main/grid.onnx') response.end(onnx);
    else response.writeHead(404).end();
  });
  let portal: TestPortal;
  let reportId: string;

  beforeAll(async () => {
    const port = await freePort();
    await once(hub.listen(port, '127.0.0.1'), 'listening');
    portal = await startPortal({ env: { HF_ENDPOINT: `http://127.0.0.1:${port}` } });
    await portal.acme.staff.postReport(lostPerson(), [await samplePortrait(3)]);
    reportId = (await portal.acme.staff.postReport(lostPerson(), [await samplePortrait(0)])).id;
    await portal.acme.settle();
  });
  afterAll(async () => {
    await portal.stop();
    hub.close();
  });

  async function search() {
    const { model, faces } = await searchByPhoto(portal.acme.user, await samplePortrait(0));
    return { model, first: faces[0]?.candidates[0]?.reportId };
  }
  async function searchWith(env: Record<string, string>) {
    await portal.startWorker(env);
    await portal.acme.settle();
    return search();
  }

  it('is downloaded and takes over, anew when its input changes, until its setting goes', async () => {
    const own = await searchWith(describing());
    expect(own).toEqual({ model: expect.stringMatching(/^grid-[\da-f]{8}$/), first: reportId });

    const input = { ...description.input, channels: 'bgr' };
    const changed = await searchWith(describing({ input }));
    expect(changed.first).toBe(reportId);
    expect(changed.model).not.toBe(own.model);

    expect(await searchWith({ FACE_ENGINE: 'offline' })).toEqual({
      model: 'dlib-resnet',
      first: reportId,
    });
  });

  it('does not take over if it is not as described, and the log says why', async () => {
    await portal.startWorker(describing({ dimensions: 512 }));

    await waitFor('the cause', () => portal.logs.join('').includes('gives 48 dimensions, not 512'));
    expect(await search()).toEqual({ model: 'dlib-resnet', first: reportId });
  });
});
