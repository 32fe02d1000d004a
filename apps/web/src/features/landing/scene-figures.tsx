import type { ReactNode } from 'react';

const SKIN = '#6b4230';
const HAIR = '#241a16';

export function WomanAndChild(): ReactNode {
  return (
    <>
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
    </>
  );
}

/** A suitcase with its label, and a backpack. */
export function Luggage(): ReactNode {
  return (
    <>
      <path
        d="M204 276v-52h40v52"
        fill="none"
        stroke="#4b4f58"
        strokeWidth="7"
        strokeLinejoin="round"
      />
      <circle cx="196" cy="400" r="9" fill="#33363d" />
      <circle cx="252" cy="400" r="9" fill="#33363d" />
      <rect x="176" y="270" width="96" height="126" rx="16" fill="#b9573a" />
      <path
        d="M201 292v82m23-82v82m23-82v82"
        stroke="#9c452c"
        strokeWidth="6"
        strokeLinecap="round"
      />
      <path d="m244 238 18 12" stroke="#fff" strokeWidth="2.5" />
      <g transform="rotate(32 260 249)">
        <path d="m258 249 9-11h30v22h-30z" fill="#fff" />
        <path
          d="M273 245h18m-18 8h12"
          strokeWidth="3"
          strokeLinecap="round"
          className="stroke-accent"
        />
      </g>
      <path
        d="M294 326v-6a11 10 0 0 1 22 0v6"
        fill="none"
        strokeWidth="5"
        className="stroke-accent-deep"
      />
      <path
        d="M272 356a33 33 0 0 1 66 0v42a10 10 0 0 1-10 10h-46a10 10 0 0 1-10-10z"
        className="fill-sun"
      />
      <rect x="284" y="366" width="42" height="32" rx="7" className="fill-accent-deep" />
      <path d="M291 376h28" stroke="#fff" strokeWidth="3" strokeLinecap="round" />
    </>
  );
}
