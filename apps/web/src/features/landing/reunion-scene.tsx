import type { ReactNode } from 'react';

const SKIN = '#6b4230';
const HAIR = '#241a16';

function Tree({ x, y, size }: { x: number; y: number; size: number }): ReactNode {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`} className="fill-accent stroke-accent">
      <path d="M0 0v-34m0 14-13-16m13 10 12-11" fill="none" strokeWidth="3" strokeLinecap="round" />
      <path d="M-34-36c4-13 18-19 34-19s30 6 34 19c-22 4-46 4-68 0z" stroke="none" />
    </g>
  );
}

/** A woman and a child walk home over the hills, hand in hand, in the portal's own colour. */
export function ReunionScene({ className }: { className?: string }): ReactNode {
  return (
    <svg viewBox="0 0 520 440" aria-hidden className={className}>
      <clipPath id="scene-arch">
        <path d="M0 250C0 106 112 0 260 0s260 106 260 250v162a28 28 0 0 1-28 28H28a28 28 0 0 1-28-28z" />
      </clipPath>
      <g clipPath="url(#scene-arch)">
        <rect width="520" height="440" fill="#fcebcb" />
        <circle cx="262" cy="196" r="132" fill="#fadfa9" />
        <circle cx="262" cy="196" r="88" className="fill-sun" />
        <path
          d="M104 128q9-9 17 0 8-9 17 0M140 98q7-7 13 0 6-7 13 0M384 112q8-8 15 0 7-8 15 0"
          fill="none"
          strokeWidth="2.5"
          strokeLinecap="round"
          className="stroke-accent"
        />
        <path
          d="M0 236c52-44 104-44 164-6s110 30 170-6 128-40 186 6v210H0z"
          className="fill-accent-mist"
        />
        <path
          d="M0 300c70-44 140-34 220-10s190-70 300-26v176H0z"
          opacity=".42"
          className="fill-accent"
        />
        <g transform="translate(398 222)">
          <path d="M0 16h50v30H0z" fill="#fff" />
          <path d="M-7 18 9-2h32l16 20z" fill="#b9573a" />
          <path d="M10 27h11v19H10z" className="fill-accent-deep" />
          <path d="M30 26h11v10H30z" className="fill-sun" />
        </g>
        <Tree x={482} y={268} size={0.72} />
        <Tree x={72} y={292} size={1.15} />
        <path d="M0 366c110-44 250-40 350-26s130 4 170-8v108H0z" className="fill-accent" />
        <path
          d="M96 440c40-62 150-92 238-112 52-12 30-44 74-60h12c-34 18 8 48-44 72-50 22-40 62-22 100z"
          fill="#f7e3bd"
        />
        <ellipse cx="256" cy="408" rx="78" ry="7" fill="#e6cc9a" />

        <g fill="none" stroke={SKIN} strokeLinecap="round" strokeLinejoin="round">
          <path d="m211 372-3 32m24-32 3 32" strokeWidth="10" />
          <path d="m201 246-13 38 1 32m53-70 13 40 19 26" strokeWidth="10" />
          <path d="M221 216v20" strokeWidth="12" />
          <path d="m297 374-3 30m17-30 5 28" strokeWidth="8" />
          <path d="m293 330-12-7-7-11m42 19 9 15 2 14" strokeWidth="7.5" />
        </g>
        <path d="M202 282h38l14 94c-20 9-46 9-66 0z" fill="#b9573a" />
        <path
          d="M192 348c19 8 39 8 58 0m-60 13c20 8 42 8 62 0"
          fill="none"
          strokeWidth="3.5"
          className="stroke-sun"
        />
        <path d="m191 256 5-14q4-11 25-11t25 11l5 14-12 4 2 26h-40l2-26z" fill="#fff" />
        <circle cx="221" cy="205" r="18" fill={SKIN} />
        <path
          d="M202 206c-9-24 6-38 23-36s22 16 14 30c-11-5-27-3-37 6z"
          className="fill-accent-deep"
        />
        <circle cx="203" cy="176" r="9" className="fill-accent-deep" />
        <path d="M291 356h26l2 24h-13l-2-8-2 8h-13z" className="fill-accent-deep" />
        <path d="M289 326q15-9 30 0l-1 34h-28z" className="fill-sun" />
        <circle cx="304" cy="303" r="15.5" fill={HAIR} />
        <circle cx="302.5" cy="308" r="13" fill={SKIN} />
      </g>
    </svg>
  );
}
