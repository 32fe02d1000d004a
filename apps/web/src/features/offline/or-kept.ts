import type { OfflineForms } from '@reunion/contracts';
import { NetworkError } from '@reunion/plugin-sdk/web';
import { onlineManager } from '@tanstack/react-query';
import { readKeptForms } from './kept-forms.ts';

/** Asks the server. Without a network, it answers from what the device keeps for the forms. */
export async function orKept<Answer>(
  ask: () => Promise<Answer>,
  answerFrom: (forms: OfflineForms) => Answer,
): Promise<Answer> {
  const kept = await readKeptForms().catch(() => undefined);
  if (kept && !onlineManager.isOnline()) return answerFrom(kept);
  return ask().catch((error: unknown) => {
    if (kept && error instanceof NetworkError) return answerFrom(kept);
    throw error;
  });
}
