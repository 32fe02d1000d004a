import { BertTokenizer } from '@huggingface/transformers';
import { MODELS } from './models.ts';
import { keptOnceLoaded, loadNetwork, readJson, toVector } from './network.ts';

/** As many as the model was trained on. */
const MOST_TOKENS = 256;

export const loadSentenceModel = keptOnceLoaded(async (models) => {
  const { files } = MODELS.descriptions;
  const tokenizer = new BertTokenizer(await readJson(models, files.tokenizer), {
    model_max_length: MOST_TOKENS,
  });
  const network = await loadNetwork(models, files.text);

  return async (text: string): Promise<number[]> => {
    const tokens = await network(tokenizer(text, { truncation: true }), 'last_hidden_state');
    return toVector(tokens.mean(1));
  };
});
