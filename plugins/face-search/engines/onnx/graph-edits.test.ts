import { describe, expect, it } from 'vitest';
import { OnnxGraph } from './encoding.ts';
import { expandPRelu } from './graph-edits.ts';
import { canRunOnnx, loadOnnxNetwork } from './network.ts';

describe.runIf(await canRunOnnx())('expandPRelu', () => {
  it('replaces the operator and keeps its values', async () => {
    const graph = new OnnxGraph();
    const slopes = graph.constant(Float32Array.of(0.5, -1, 2), [3, 1, 1]);
    const result = graph.apply('PRelu', ['image', slopes]);
    const expanded = expandPRelu(graph.encode('image', result));

    const network = await loadOnnxNetwork(expanded, 'image');
    const output = await network(Float32Array.of(-4, 4, 0, -2, -4, 4, 0, -2, -4, 4, 0, -2), 2);

    expect(expanded.includes('PRelu')).toBe(false);
    expect([...output(result)]).toEqual([-2, 4, 0, -1, 4, 4, 0, 2, -8, 4, 0, -4]);
  });
});
