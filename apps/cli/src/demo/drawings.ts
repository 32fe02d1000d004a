import sharp from 'sharp';

// The demo shows drawings, so that it never shows a real person or a real document.
const DRAWINGS = {
  backpack: `<rect width="400" height="300" fill="#e4ecf3"/>
    <path d="M175 70v-10a25 22 0 0 1 50 0v10" fill="none" stroke="#1f3f66" stroke-width="9"/>
    <rect x="118" y="165" width="164" height="70" rx="14" fill="#1f3f66"/>
    <path d="M132 130a68 66 0 0 1 136 0v108a18 18 0 0 1-18 18H150a18 18 0 0 1-18-18z" fill="#35659e"/>
    <rect x="156" y="168" width="88" height="66" rx="12" fill="#294f7e"/>
    <path d="M166 188h68M222 188v14" stroke="#f2c14e" stroke-width="5" stroke-linecap="round"/>`,
  wallet: `<rect width="400" height="300" fill="#f4e9dc"/>
    <rect x="124" y="72" width="140" height="60" rx="8" fill="#8db596" transform="rotate(-7 200 100)"/>
    <rect x="104" y="96" width="192" height="128" rx="18" fill="#7a4a2b"/>
    <rect x="114" y="106" width="172" height="108" rx="12" fill="none" stroke="#c49a6c" stroke-width="2" stroke-dasharray="6 5"/>
    <rect x="236" y="138" width="68" height="44" rx="14" fill="#5c361e"/><circle cx="260" cy="160" r="8" fill="#e6c27a"/>`,
  keys: `<rect width="400" height="300" fill="#e7efe4"/>
    <circle cx="200" cy="92" r="36" fill="none" stroke="#7c8690" stroke-width="7"/>
    <g fill="none" stroke-width="14" stroke-linecap="round" stroke-linejoin="round">
      <g stroke="#d1a23a" transform="rotate(22 200 92)"><circle cx="200" cy="140" r="20"/><path d="M200 162v86h18M200 224h14"/></g>
      <g stroke="#9aa5af" transform="rotate(-30 200 92)"><circle cx="200" cy="140" r="20"/><path d="M200 162v76h18M200 214h14"/></g>
    </g><rect x="232" y="58" width="72" height="36" rx="12" fill="#c8483c" transform="rotate(-14 232 76)"/>`,
  suitcase: `<rect width="400" height="300" fill="#f6e6e2"/>
    <path d="M176 92V46h48v46" fill="none" stroke="#4b4f58" stroke-width="8" stroke-linejoin="round"/>
    <circle cx="162" cy="254" r="11" fill="#33363d"/><circle cx="238" cy="254" r="11" fill="#33363d"/>
    <rect x="138" y="86" width="124" height="164" rx="20" fill="#b93f35"/>
    <path d="M170 112v112M200 112v112M230 112v112" stroke="#932f27" stroke-width="7" stroke-linecap="round"/>`,
  phone: `<rect width="400" height="300" fill="#ebe8f3"/>
    <g transform="rotate(10 200 150)"><rect x="146" y="48" width="108" height="204" rx="18" fill="#26282e"/>
    <rect x="154" y="62" width="92" height="172" rx="8" fill="#56618a"/>
    <path d="M246 84l-30 22 10 14-26 24" fill="none" stroke="#c9d0e8" stroke-width="2"/></g>`,
  card: `<rect width="400" height="300" fill="#efeadf"/>
    <rect x="70" y="68" width="260" height="164" rx="14" fill="#fff"/>
    <path d="M70 106V82a14 14 0 0 1 14-14h232a14 14 0 0 1 14 14v24z" fill="#4f93b8"/>
    <rect x="88" y="124" width="70" height="88" rx="8" fill="#d5dde3"/>
    <path d="M180 136h124M180 164h92M180 192h110" stroke="#aab5bd" stroke-width="11" stroke-linecap="round"/>`,
};

export type Drawing = keyof typeof DRAWINGS;

export function draw(drawing: Drawing): Promise<Buffer> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="960" height="720" viewBox="0 0 400 300">${DRAWINGS[drawing]}</svg>`;
  return sharp(Buffer.from(svg)).png().toBuffer();
}
