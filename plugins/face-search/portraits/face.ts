import { line, type Model, oval, paired, shape } from './anatomy.ts';

const INK = '#1a0f0b';

function outline({ feature, at }: Model): string {
  const [cheek, jaw, chin] = [feature('cheek'), feature('jaw'), feature('chin')];
  return `M${at(-cheek, -10)}C${at(-cheek - 2, -112)} ${at(cheek + 2, -112)} ${at(cheek, -10)}
    C${at(cheek + 2, 30)} ${at(jaw + 10, 58, 8)} ${at(jaw - 2, chin - 30, 14)}
    Q${at(jaw * 0.5, chin, 36)} ${at(0, chin, 40)}Q${at(-jaw * 0.5, chin, 36)} ${at(2 - jaw, chin - 30, 14)}
    C${at(-jaw - 10, 58, 8)} ${at(-cheek - 2, 30)} ${at(-cheek, -10)}`;
}

function mouthHeight({ feature }: Model): number {
  return feature('noseLength') + feature('lipGap');
}

/** The broad shadows and lights, which make a flat shape a head. */
function modelling(model: Model): string {
  const { feature, at, skin, sitting } = model;
  const { light } = sitting;
  const [gap, nose] = [feature('eyeGap'), feature('noseLength')];
  const sides = paired((side) => {
    const shade = 0.5 - 0.3 * side * light;
    return (
      oval(at(side * (feature('cheek') + 4), 25), 20, 95, skin(0.5), shade) +
      oval(at(side * (gap - 3), -4, 42), 20, 11, skin(0.5), 0.7) +
      oval(at(side * 12, nose * 0.5, 52), 4, nose * 0.5, skin(0.55), shade) +
      oval(at(side * (gap + 9), 27, 40), 15, 10, skin(1.35), 1 - shade)
    );
  });
  return `${sides}
    ${oval(at(light * 12, -46, 45), 34, 17, skin(1.35), 0.7)}
    ${oval(at(0, nose + 4, 52), feature('noseWidth'), 5, skin(0.45), 0.7)}
    ${oval(at(0, mouthHeight(model) + feature('lips') + 7, 46), 17, 4, skin(0.4), 0.8)}
    ${oval(at(light * 3, feature('chin') - 12, 44), 14, 6, skin(1.3), 0.6)}`;
}

function creases(model: Model): string {
  const { feature, at, skin, sitting, wear } = model;
  const [gap, nose, wide] = [feature('eyeGap'), feature('noseLength'), feature('noseWidth')];
  const [corner, mouth] = [feature('mouthWidth') + 7, mouthHeight(model)];
  const crease = (path: string, depth: number): string => line(path, skin(0.45), 2, depth);
  const brow = [-38, -47, -56].map((y) =>
    crease(`M${at(-34, y + 2, 36)}Q${at(0, y - 5, 48)} ${at(34, y + 2, 36)}`, wear * 0.5),
  );
  const cheeks = paired(
    (side) =>
      crease(
        `M${at(side * (wide + 1), nose - 7, 48)}Q${at(side * corner, nose + 6, 42)} ${at(side * corner, mouth + wear * 10, 38)}`,
        0.15 + wear * 0.6 + sitting.smile * 0.2,
      ) +
      crease(
        `M${at(side * (gap - 12), 8, 42)}Q${at(side * gap, 18, 42)} ${at(side * (gap + 15), 9, 36)}`,
        0.2 + wear * 0.5,
      ),
  );
  const bridge = line(
    `M${at(sitting.light, 0, 54)}L${at(sitting.light * 2, nose - 12, 66)}`,
    skin(1.35),
    5,
    0.55,
  );
  return `${brow.join('')}${cheeks}${bridge}${oval(at(sitting.light * 2, nose - 9, 68), 7, 5, skin(1.45), 0.7)}`;
}

function eye({ feature, at, skin, sitter, sitting }: Model, side: number): string {
  const [gap, half, slant] = [feature('eyeGap'), feature('eyeWidth'), feature('eyeSlant')];
  const open = feature('eyeOpening') * (1 - sitting.smile * 0.1);
  const to = (x: number, y: number): string => at(side * (gap + x), y, 42 - x / 4);
  const lid = (rise: number): string =>
    `M${to(-half, 2 - rise)}C${to(-half / 2, -open - rise)} ${to(half / 2, -open - slant - rise)} ${to(half, 1 - slant - rise)}`;
  const opening = `${lid(0)}C${to(half / 2, open * 0.8)} ${to(-half / 2, open * 0.8)} ${to(-half, 2)}`;

  const [high, arch] = [-feature('browHeight'), feature('browArch')];
  const weight = feature('browWeight') * (sitter.sex === 'male' ? 1.7 : 1.1);
  const brow = `M${to(-half - 4, high + 3)}Q${to(5, high - arch)} ${to(half + 8, high + 5)}
    Q${to(6, high - arch - weight)} ${to(-half - 3, high + 3 - weight * 0.6)}`;

  return `<clipPath id="eye${side}"><path d="${opening}"/></clipPath>
    <g clip-path="url(#eye${side})">${shape(opening, '#dccfc4')}
      ${oval(at(side * gap, -0.8, 38), 6.4, 6.4, '#38200f')}${oval(at(side * gap, -0.8, 38), 3, 3, INK)}
      ${line(lid(0), INK, 5, 0.3)}${oval(at(side * gap + sitting.light * 2, -2.5, 38), 1.2, 1.2, '#fff', 0.9)}
    </g>${line(opening, skin(0.45), 0.9)}${line(lid(0), INK, sitter.sex === 'male' ? 1.6 : 2.4)}
    ${line(lid(4), skin(0.45), 1, 0.7)}${shape(brow, sitter.age > 70 ? '#6f6862' : INK, 0.85)}`;
}

function nose({ feature, at, skin }: Model): string {
  const [y, wide] = [feature('noseLength'), feature('noseWidth')];
  return paired(
    (side) =>
      line(
        `M${at(side * (wide - 4), y - 13, 52)}C${at(side * (wide + 2), y - 8, 50)} ${at(side * (wide + 2), y, 50)} ${at(side * (wide - 5), y + 1, 52)}`,
        skin(0.5),
        1.8,
        0.8,
      ) +
      oval(at(side * wide * 0.48, y - 0.5, 58), wide * 0.26, 2.5, INK, 0.85) +
      line(
        `M${at(side * wide * 0.4, y, 58)}Q${at(side * 3, y + 3.5, 62)} ${at(0, y + 3.5, 62)}`,
        skin(0.5),
        1.4,
        0.7,
      ),
  );
}

function mouth(model: Model): string {
  const { feature, at, sitting } = model;
  const [y, full] = [mouthHeight(model), feature('lips')];
  const half = feature('mouthWidth') + sitting.smile * 2;
  const corner = (side: number): string => at(side * half, y - sitting.smile * 4, 40);
  const to = (x: number, down: number): string => at(x, y + down, 54);
  const parting = `M${corner(-1)}Q${to(0, 3)} ${corner(1)}`;
  const upper = `${parting}Q${to(half / 2, -full)} ${to(5, -full * 0.9)}L${to(0, 1.5 - full * 0.9)}L${to(-5, -full * 0.9)}Q${to(-half / 2, -full)} ${corner(-1)}`;
  const lower = `${parting}C${to(half * 0.6, full * 1.6)} ${to(-half * 0.6, full * 1.6)} ${corner(-1)}`;
  return `${shape(upper, '#55292a', 0.8)}${shape(lower, '#8e4c48', 0.8)}${line(parting, INK, 1.5, 0.85)}
    ${oval(to(sitting.light * 3, full * 0.55), half * 0.35, 1.8, '#fff', 0.16)}`;
}

function beard(model: Model): string {
  const { feature, at, sitter, hairColour } = model;
  if (!sitter.beard) return '';

  const [y, half, top] = [mouthHeight(model), feature('mouthWidth') + 5, feature('noseLength') + 5];
  const moustache = `M${at(-half, y + 2, 40)}C${at(-half, top - 4, 52)} ${at(half, top - 4, 52)} ${at(half, y + 2, 40)}Q${at(0, y - 16, 54)} ${at(-half, y + 2, 40)}`;
  const low = y + feature('lips') + 16;
  const jaw = `M${at(-80, 0)}Q${at(-58, y - 6, 20)} ${at(-half, y - 2, 40)}C${at(-half, low, 44)} ${at(half, low, 44)} ${at(half, y - 2, 40)}Q${at(58, y - 6, 20)} ${at(80, 0)}V130H-80`;
  return shape(moustache, hairColour, 0.8) + shape(jaw, hairColour, 0.8);
}

export function drawFace(model: Model): string {
  const { feature, at, skin, sitter } = model;
  const ears = paired((side) => {
    const centre = at(side * (feature('cheek') + 2), 14, -12);
    const lobe = at(side * (feature('cheek') + 5), 36, -12);
    const earring = sitter.sex === 'female' ? oval(lobe, 5, 6, '#e0b040') : '';
    return oval(centre, 10, 19, skin(0.8)) + oval(centre, 5, 12, skin(0.55)) + earring;
  });
  return `${ears}<clipPath id="face"><path d="${outline(model)}"/></clipPath>
    <g clip-path="url(#face)">${shape(outline(model), skin())}
      <g filter="url(#broad)">${modelling(model)}</g>
      <g filter="url(#fine)">${creases(model)}${beard(model)}</g>
      ${paired((side) => eye(model, side))}${nose(model)}${mouth(model)}
    </g>`;
}
