import { join } from 'node:path';
import sharp from 'sharp';
import { describeModel } from './engines/face-models.ts';
import { loadFaceEngine } from './engines/load-engine.ts';
import { modelOf } from './portraits/anatomy.ts';
import { CAST, STRANGER } from './portraits/cast.ts';
import { drawPortrait } from './portraits/draw-portrait.ts';
const at = async ({ name }) => join(process.env.TEST_MODELS_DIR, name);
const A = { turn: 0, lean: 0, zoom: 1, light: -0.5, brightness: 1, smile: 1, wall: '#f3e3c3', clothes: '#2f6fb3' };
const B = { ...A, turn: -6, lean: 4, light: 0.4, smile: 0.2, wall: '#dde6ea', clothes: '#c8483c' };
const C = { ...B, turn: 8, lean: -5, light: 0.8, brightness: 0.95, smile: 0.5, wall: '#d9cdb8' };
const sit = (seed) => ({ seed, age: 9, sex: 'female', hair: 'short' });
const young = (s) => { const f = modelOf(sit(s), A).feature; return -f('chin')/18*1.5 - f('noseLength')/19*1.5 - f('noseWidth')/12 + f('eyeOpening')/5 + f('eyeWidth')/8 - f('browWeight')/6 - f('mouthWidth')/13 + f('cheek')/34 - f('lipGap')/14 - Math.abs(f('tone')-.4); };

const seeds = Array.from({ length: 3000 }, (_, i) => i).sort((a, b) => young(b) - young(a)).slice(8, 90);
const others = await Promise.all([...Object.values(CAST).flatMap((p) => [p.reported, p.sample]), STRANGER].map(drawPortrait));
const cos = (a, b) => a && b ? +a.vector.reduce((s, x, i) => s + x * b.vector[i], 0).toFixed(3) : 1;
let best = seeds.map((s) => ({ s }));
for (const id of ['sface-2021dec-int8bq-dlib', 'dlib-resnet']) {
  const e = await loadFaceEngine(describeModel(id), { find: at, get: at });
  const v = async (b) => (await e.findFaces(b))[0];
  const o = []; for (const b of others) o.push(await v(b));
  for (const one of best) { const f = await v(await drawPortrait({ sitter: sit(one.s), sitting: A })); one[id[0]+'x'] = Math.max(...o.map((x) => cos(f, x))); }
  best = best.sort((a, b) => a.sx - b.sx).slice(0, 6);
}
console.log(best);
await sharp({ create: { width: 1200, height: 200, channels: 3, background: '#fff' } }).composite(await Promise.all(best.map(async ({s}, i) => ({ input: await sharp(await drawPortrait({ sitter: sit(s), sitting: A })).resize(200).toBuffer(), left: i * 200, top: 0 })))).png().toFile('/tmp/y/hC.kids.png');
