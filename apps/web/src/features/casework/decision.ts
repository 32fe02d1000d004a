import type { LucideIcon } from 'lucide-react';

/** What a decision came to. */
export interface Verdict {
  text: string;
  undo?: () => Promise<unknown>;
}

interface Choice {
  /** Presses it on the review desk. */
  shortcut?: string;
  label: string;
  icon: LucideIcon;
  primary?: boolean;
}

interface Question {
  title: string;
  consequence: string;
}

export interface Decision extends Choice {
  /** Asked first by a decision that tells someone something, or that cannot be undone. */
  question?: Question;
  run: () => Promise<unknown>;
  verdict: Verdict;
}

/** A choice that leads to another page. */
export interface Departure extends Choice {
  to: string;
}
