import type { Language } from '@reunion/contracts';
import type { PluginContext, PluginHealth } from '@reunion/plugin-sdk/server';
import { MODELS, type Part, PARTS } from '../engines/models.ts';
import { type ModelStates, recordedStates } from './model-states.ts';

type Texts = Record<Part | 'waiting' | 'off', string> &
  Record<'ready' | 'unavailable', (model: string) => string>;

// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
const TEXTS: Record<Language, Texts> = {
  en: {
    waiting: 'The models are fetched when the first item is posted.',
    descriptions: 'Descriptions:',
    photos: 'Photos:',
    ready: (model) => `using ${model}.`,
    unavailable: (model) =>
      `off, because ${model} could not be had. The worker’s log says why, and it tries again when it starts.`,
    off: 'turned off by the operator.',
  },
  fr: {
    waiting: 'Les modèles sont téléchargés au premier objet signalé.',
    descriptions: 'Descriptions :',
    photos: 'Photos :',
    ready: (model) => `modèle ${model}.`,
    unavailable: (model) =>
      `à l’arrêt, car ${model} est introuvable. Le journal du serveur en donne la raison ; un nouvel essai a lieu à son démarrage.`,
    off: 'désactivé par l’opérateur.',
  },
  rw: {
    waiting: 'Moderi zikururwa iyo ikintu cya mbere gitangajwe.',
    descriptions: 'Ibisobanuro:',
    photos: 'Amafoto:',
    ready: (model) => `hakoreshwa ${model}.`,
    unavailable: (model) =>
      `ntibikora, kuko ${model} itabonetse. Impamvu iri mu nyandiko za seriveri, kandi yongera kugerageza iyo itangiye.`,
    off: 'byafunzwe n’ushinzwe urubuga.',
  },
};

function describe(states: ModelStates | undefined, texts: Texts): string {
  if (!states) return texts.waiting;
  return PARTS.map((part) => {
    const state = states[part];
    return `${texts[part]} ${state === 'off' ? texts.off : texts[state](MODELS[part].name)}`;
  }).join(' ');
}

export async function health(ctx: PluginContext): Promise<PluginHealth> {
  const states = await recordedStates(ctx);
  const { en, fr, rw } = TEXTS;
  return {
    status: PARTS.some((part) => states?.[part] === 'unavailable') ? 'degraded' : 'ok',
    detail: { en: describe(states, en), fr: describe(states, fr), rw: describe(states, rw) },
  };
}
