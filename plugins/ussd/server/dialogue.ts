// A menu is a plain function that asks questions in turn. Each step runs it again from its start:
// a question that has been answered gives that answer, and the first open one ends the run.
import * as z from 'zod';
import { BACK } from './screen.ts';

/** A choice is kept by its key and not its number, so it means the same when its list has shifted. */
const answerSchema = z.object({ question: z.string(), chosen: z.boolean(), value: z.string() });
export type Answer = z.output<typeof answerSchema>;

export const progressSchema = z.object({
  answers: z.array(answerSchema),
  /** The question on the handset now, with the key that each number stood for. */
  shown: z.object({ question: z.string(), keys: z.record(z.string(), z.string()) }).optional(),
});
export type Progress = z.output<typeof progressSchema>;

export interface Question {
  id: string;
  /** By the number to press. */
  keys: Record<string, string>;
  screen(complaint?: string): string;
  /** Judges an answer that is not one of the numbers. Gives the value to keep, or a complaint. */
  read(typed: string): Promise<{ value: string } | { complaint: string }>;
}

/** The portal changed under the session, so that its answers no longer lead to the same place. */
export class Changed extends Error {}

class WentBack extends Error {}

class Waiting extends Error {
  constructor(readonly screen: string) {
    super('The menu waits for an answer');
  }
}

/** People add a full stop or the hash of a dialled code. */
function numberIn(typed: string): string {
  return /^0?(\d)\s*[.)#]?$/.exec(typed)?.[1] ?? '';
}

export class Dialogue {
  private position = 0;

  constructor(
    readonly progress: Progress,
    private readonly inputs: string[],
  ) {}

  get canGoBack(): boolean {
    return this.position > 0;
  }

  wasAsked(id: string): boolean {
    const { answers, shown } = this.progress;
    return [...answers, shown].some((one) => one?.question === id);
  }

  /** Gives the next screen. `menu` gives the last one, and changes things only just before it. */
  async run(menu: () => Promise<string>): Promise<string> {
    this.position = 0;
    try {
      return await menu();
    } catch (error) {
      if (error instanceof WentBack) return this.run(menu);
      if (error instanceof Waiting) return error.screen;
      throw error;
    }
  }

  async put(question: Question): Promise<Answer> {
    const { answers } = this.progress;
    const answer = answers[this.position] ?? (await this.takeAnswer(question));
    if (answer.question !== question.id) throw new Changed();
    answers[this.position++] = answer;
    return answer;
  }

  private async takeAnswer(question: Question, complaint?: string): Promise<Answer> {
    const { progress } = this;
    const now = { question: question.id, keys: question.keys };
    const typed = this.inputs.shift()?.trim();
    if (typed === undefined) {
      progress.shown = now;
      throw new Waiting(question.screen(complaint));
    }

    const shown = progress.shown ?? now;
    progress.shown = undefined;
    if (numberIn(typed) === BACK && this.canGoBack) {
      progress.answers.pop();
      throw new WentBack();
    }

    const key = shown.keys[numberIn(typed)];
    if (key !== undefined) return { question: shown.question, chosen: true, value: key };
    if (shown.question !== question.id) throw new Changed();
    const read = await question.read(typed);
    if ('complaint' in read) return this.takeAnswer(question, read.complaint);
    return { question: question.id, chosen: false, value: read.value };
  }
}
