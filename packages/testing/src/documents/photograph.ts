import sharp from 'sharp';

export interface Shot {
  /** Clockwise, in degrees. */
  turn: number;
  /** The card's width, as a share of the frame's shorter side. */
  size: number;
  /** How much further away one edge is than the middle, across and down, as a share. */
  slant: [number, number];
  /** Of the Gaussian, in pixels. */
  blur: number;
  /** 1 is full light. */
  light: number;
  /** The sensor's, in grey levels. */
  noise: number;
  /** The grey level of the table. */
  table: number;
  quality: number;
}

const EASY: Shot = {
  turn: 0,
  size: 1,
  slant: [0, 0],
  blur: 0.5,
  light: 1,
  noise: 2,
  table: 110,
  quality: 80,
};
const FRAME = { width: 2048, height: 1536, channels: 3 } as const;

/** What a phone would make of a card that lies on a wooden table, lit from one side. */
export async function photograph(card: Buffer, changes: Partial<Shot> = {}): Promise<Buffer> {
  const shot = { ...EASY, ...changes };
  const { data, info } = await sharp(card)
    .resize(Math.round(FRAME.height * shot.size))
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const [cos, sin] = [Math.cos((shot.turn * Math.PI) / 180), Math.sin((shot.turn * Math.PI) / 180)];

  function paper(x: number, y: number, channel: number): number {
    const at = (Math.floor(y) * info.width + Math.floor(x)) * 3 + channel;
    const across = (from: number): number =>
      (data[from] ?? 0) * (1 - (x % 1)) + (data[from + 3] ?? 0) * (x % 1);
    return across(at) * (1 - (y % 1)) + across(at + info.width * 3) * (y % 1);
  }

  const sharpFrame = new Uint8ClampedArray(FRAME.width * FRAME.height * 3);
  for (let y = 0; y < FRAME.height; y++) {
    for (let x = 0; x < FRAME.width; x++) {
      const [dx, dy] = [x - FRAME.width / 2, y - FRAME.height / 2];
      const [u, v] = [dx * cos + dy * sin, dy * cos - dx * sin];
      const depth = 1 + (2 * (shot.slant[0] * u + shot.slant[1] * v)) / info.width;
      const [cardX, cardY] = [u / depth + info.width / 2, v / depth + info.height / 2];
      const onCard =
        depth > 0 && cardX >= 0 && cardY >= 0 && cardX < info.width - 1 && cardY < info.height - 1;
      const grain = onCard ? 0 : 1 + 0.12 * Math.sin(y / 5 + 4 * Math.sin(x / 170 + y / 90));
      const light = shot.light * (1 - (0.35 * x) / FRAME.width);
      for (let channel = 0; channel < 3; channel++) {
        const value = onCard
          ? paper(cardX, cardY, channel)
          : shot.table * grain * (1.1 - channel / 8);
        sharpFrame[(y * FRAME.width + x) * 3 + channel] = value * light;
      }
    }
  }

  const blurred = await sharp(sharpFrame, { raw: FRAME }).blur(shot.blur).raw().toBuffer();
  let state = 1;
  const uniform = (): number => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647 - 0.5;
  const noisy = new Uint8ClampedArray(blurred).map(
    (value) => value + 2 * shot.noise * (uniform() + uniform() + uniform()),
  );
  return sharp(noisy, { raw: FRAME }).jpeg({ quality: shot.quality }).toBuffer();
}
