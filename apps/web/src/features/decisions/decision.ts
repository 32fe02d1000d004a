import type { Intent, ReportView } from '@reunion/contracts';
import type { LucideIcon } from 'lucide-react';

/** What a decision came to. */
export interface Verdict {
  text: string;
  undo?: () => Promise<unknown>;
}

/** Something that must be answered: in words, or by one of the options. */
export interface AnswerField {
  label: string;
  hint?: string;
  initial?: string;
  options?: { value: string; label: string }[];
}

export interface Question {
  title: string;
  /** What the dry run cannot tell. */
  text?: string;
  /** Its dry run fills the dialog. */
  intent?: Intent;
  /** It is not asked if the dry run shows nothing beyond the action itself. */
  onlyIfNeeded?: boolean;
  destructive?: boolean;
  field?: AnswerField;
}

/** It holds the reports as they were on screen, so no later refetch changes what it rests on. */
export interface Decision {
  label: string;
  seen: ReportView[];
  /** Asked first by a decision that tells someone something, or that cannot be undone. */
  question?: Question;
  /** Gets the answer to its question's field. */
  run: (answer: string) => Promise<unknown>;
  verdict: Verdict;
  /** A colleague may have been first. The screen is then reloaded, beneath the refusal. */
  contested?: boolean;
}

interface Look {
  label: string;
  icon: LucideIcon;
  primary?: boolean;
  /** Presses it on the review desk. */
  shortcut?: string;
}

/** A decision as a button offers it. */
export type Choice = Decision & Look;

/** A button that leads to another page. */
export interface Departure extends Look {
  to: string;
}
