import type { ReactNode } from 'react';
import { Luggage, WomanAndChild } from './scene-figures.tsx';

function Tree({ x, y, size }: { x: number; y: number; size: number }): ReactNode {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`} className="fill-accent stroke-accent">
      <path d="M0 0v-34m0 14-13-16m13 10 12-11" fill="none" strokeWidth="3" strokeLinecap="round" />
      <path d="M-34-36c4-13 18-19 34-19s30 6 34 19c-22 4-46 4-68 0z" stroke="none" />
    </g>
  );
}

interface ReunionSceneProps {
  className?: string;
  withPeople?: boolean;
}

/** The way home over the hills, in the portal's own colour. */
export function ReunionScene({ className, withPeople = true }: ReunionSceneProps): ReactNode {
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

        {withPeople ? <WomanAndChild /> : <Luggage />}
      </g>
    </svg>
  );
}
