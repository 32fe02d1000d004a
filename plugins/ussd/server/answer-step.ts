import type { RouteContext } from '@reunion/plugin-sdk/server';
import type { Step } from '../endpoints.ts';
import { Dialogue } from './dialogue.ts';
import { chooseLanguage, mainMenu } from './menus/main-menu.ts';
import { refusalScreen } from './refusals.ts';
import { isEnding } from './screen.ts';
import { findSession, saveSession, type Session } from './session.ts';
import { sayingIn } from './texts/say.ts';

/** More than anyone can type before the network ends the session. */
const MAX_ANSWERS = 60;

/**
 * What was added since the last step is one answer, even if it holds a `*`. Without a last step, as
 * when answers are dialled along with the code, only the stars tell the answers apart.
 */
function dialogueOf({ text }: Step, last: Session | undefined): Dialogue {
  if (last && text.startsWith(`${last.text}*`) && last.text !== '')
    return new Dialogue(last.progress, [text.slice(last.text.length + 1)]);

  const inputs = text === '' ? [] : text.split('*', MAX_ANSWERS);
  return new Dialogue(last?.text === '' ? last.progress : { answers: [] }, inputs);
}

/** Gives a screen whatever happens, since a gateway can show nothing else. */
export async function answerStep(ctx: RouteContext, step: Step): Promise<string> {
  const { text, sessionId, phoneNumber } = step;
  let { language } = ctx.portal.settings;
  try {
    // It refuses a bad number and a private portal before any question is asked.
    ctx.caller(phoneNumber, language);

    const last = text === '' ? undefined : await findSession(ctx, step);
    // The gateway did not get the answer, and asks again.
    if (last?.text === text) return last.screen;
    if (last && isEnding(last.screen) && text.startsWith(`${last.text}*`)) return last.screen;

    const dialogue = dialogueOf(step, last);
    const screen = await dialogue.run(async () => {
      language = await chooseLanguage(ctx, dialogue);
      const caller = ctx.caller(phoneNumber, language);
      return mainMenu({ ctx, caller, sessionId, language, dialogue, say: sayingIn(language) });
    });

    // A step that arrives after the next one must not set the session back.
    if (last?.text.startsWith(`${text}*`)) return screen;
    const session = { text, screen, progress: dialogue.progress };
    await saveSession(ctx, step, session).catch((error: unknown) => {
      // What a last screen tells of has happened, and must not be called a failure.
      if (!isEnding(screen)) throw error;
      ctx.log.warn({ error }, 'The end of a USSD session was not saved');
    });
    return screen;
  } catch (error) {
    return refusalScreen(ctx, sayingIn(language), error);
  }
}
