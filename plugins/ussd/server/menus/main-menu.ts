import { type Language, LANGUAGE_NAMES, offeredLanguages } from '@reunion/contracts';
import type { RouteContext } from '@reunion/plugin-sdk/server';
import type { Dialogue } from '../dialogue.ts';
import { choose, option } from '../questions.ts';
import { clip, ending } from '../screen.ts';
import { sayingIn } from '../texts/say.ts';
import { type Call, deskLine } from './call.ts';
import { lookUp } from './look-up.ts';
import { showRecords } from './records.ts';
import { reportDocument } from './report-document.ts';

export async function chooseLanguage(ctx: RouteContext, dialogue: Dialogue): Promise<Language> {
  const { name, settings } = ctx.portal;
  const options = offeredLanguages(settings).map((code) => option(code, LANGUAGE_NAMES[code]));
  if (options.length === 1) return settings.language;
  const talk = { dialogue, say: sayingIn(settings.language) };
  return choose(talk, { id: 'language', title: clip(name, 80), options });
}

async function switchTexts(call: Call): Promise<string> {
  const { say, caller } = call;
  const options = [option('stop', say('stopTexts')), option('start', say('startTexts'))];
  const stopped = (await choose(call, { id: 'texts', title: say('askTexts'), options })) === 'stop';
  await caller.stopTexts(stopped);
  return ending(say(stopped ? 'textsStopped' : 'textsStarted'));
}

export async function mainMenu(call: Call): Promise<string> {
  const { ctx, caller, say } = call;
  const options = [
    option('look-up', say('menuLookUp')),
    option('found', say('menuFound')),
    option('lost', say('menuLost')),
    option('state', say('menuState')),
    ...((await caller.texts()) === 'none' ? [] : [option('texts', say('menuTexts'))]),
  ];
  const task = await choose(call, { id: 'menu', title: clip(ctx.portal.name, 30), options });
  if (task === 'state') return showRecords(call);
  if (task === 'texts') return switchTexts(call);

  const categories = (await ctx.portal.categories()).filter(
    ({ subject, enabled }) => enabled && subject === 'document',
  );
  if (categories.length === 0) return ending(say('noDocuments'), deskLine(call));
  return task === 'look-up' ? lookUp(call, categories) : reportDocument(call, categories, task);
}
