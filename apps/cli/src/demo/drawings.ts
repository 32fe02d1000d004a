import type { UploadedFile } from '@reunion/contracts/server';
import { drawPortrait, type Portrait } from '@reunion/face-search/portraits';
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
  umbrella: `<rect width="400" height="300" fill="#e6eef0"/>
    <g transform="rotate(14 200 150)"><path d="M200 44v186a16 16 0 0 1-32 0" fill="none" stroke="#4b3a2e" stroke-width="8" stroke-linecap="round"/>
    <path d="M92 150a108 94 0 0 1 216 0q-36-26-72 0-36-26-72 0-36-26-72 0z" fill="#2f7d57"/>
    <path d="M164 150q0-66 36-94 36 28 36 94-36-26-72 0z" fill="#43a173"/></g>`,
  glasses: `<rect width="400" height="300" fill="#f5ecd9"/>
    <g fill="none" stroke="#6b3f26" stroke-width="9" stroke-linecap="round">
      <path d="M92 158l34-62q8-12 22-6M308 158l-34-62q-8-12-22-6M184 158q16-14 32 0"/>
      <rect x="92" y="138" width="92" height="68" rx="28" fill="#e3edf0"/><rect x="216" y="138" width="92" height="68" rx="28" fill="#e3edf0"/>
    </g>`,
  headphones: `<rect width="400" height="300" fill="#d9e4ee"/>
    <path d="M126 176v-34a74 80 0 0 1 148 0v34" fill="none" stroke="#fff" stroke-width="16"/>
    <rect x="104" y="156" width="44" height="84" rx="20" fill="#fff"/><rect x="252" y="156" width="44" height="84" rx="20" fill="#fff"/>
    <rect x="140" y="164" width="18" height="68" rx="9" fill="#8d98a3"/><rect x="242" y="164" width="18" height="68" rx="9" fill="#8d98a3"/>`,
  jacket: `<rect width="400" height="300" fill="#e8ebf2"/>
    <path d="M170 62l-44 18-38 140 30 8 26-88v112h112V140l26 88 30-8-38-140-44-18z" fill="#e0a92e"/>
    <path d="M168 62q32-30 64 0l-32 38z" fill="#b9841a"/>
    <path d="M200 100v152M160 196l16 22M240 196l-16 22" stroke="#8a6212" stroke-width="5" stroke-linecap="round"/>`,
  basket: `<rect width="400" height="300" fill="#e5eee8"/>
    <path d="M200 36l68 116H132z" fill="#dcc08a"/><path d="M136 152h128l-10 104H146z" fill="#e8d2a3"/>
    <path d="M142 218l19-38 20 38 19-38 20 38 19-38 19 38" fill="none" stroke="#33302b" stroke-width="8" stroke-linejoin="round"/>
    <path d="M130 152h140" stroke="#a8433a" stroke-width="9" stroke-linecap="round"/>`,
  sewingMachine: `<rect width="400" height="300" fill="#f1ebe0"/>
    <rect x="84" y="206" width="232" height="36" rx="6" fill="#7a4a2b"/>
    <path d="M112 166v-50a22 22 0 0 1 22-22h122a26 26 0 0 1 26 26v86h-52v-52a16 16 0 0 0-16-16h-66v28z" fill="#26282e"/>
    <path d="M130 166v32" stroke="#9aa5af" stroke-width="4"/><path d="M160 116h80" stroke="#d1a23a" stroke-width="4" stroke-linecap="round"/>
    <rect x="232" y="68" width="18" height="26" rx="3" fill="#c8483c"/><rect x="284" y="96" width="14" height="64" rx="7" fill="#9aa5af"/>`,
  card: `<rect width="400" height="300" fill="#efeadf"/>
    <rect x="70" y="68" width="260" height="164" rx="14" fill="#fff"/>
    <path d="M70 106V82a14 14 0 0 1 14-14h232a14 14 0 0 1 14 14v24z" fill="#4f93b8"/>
    <rect x="88" y="124" width="70" height="88" rx="8" fill="#d5dde3"/>
    <path d="M180 136h124M180 164h92M180 192h110" stroke="#aab5bd" stroke-width="11" stroke-linecap="round"/>`,
};

export type Drawing = keyof typeof DRAWINGS | Portrait;

export function draw(drawing: Drawing): Promise<Buffer> {
  if (typeof drawing !== 'string') return drawPortrait(drawing);

  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="640" height="480" viewBox="0 0 400 300">${DRAWINGS[drawing]}</svg>`;
  return sharp(Buffer.from(svg)).jpeg({ quality: 92 }).toBuffer();
}

export function uploadsOf(drawing: Drawing | undefined): UploadedFile[] {
  return drawing ? [{ name: 'drawing.jpg', read: () => draw(drawing) }] : [];
}
