// The usual constants.
const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.75;

function termsOf(text: string): string[] {
  return (text.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).map((word) => word.replace(/s$/, ''));
}

/** Keyword search in which any word may match. It gives the places of the texts, best first. */
export function bm25(texts: string[]): (query: string) => number[] {
  const documents = texts.map(termsOf);
  const usualLength = documents.flat().length / documents.length;

  return (query) => {
    const terms = [...new Set(termsOf(query))].map((term) => {
      const holders = documents.filter((words) => words.includes(term)).length;
      return { term, rarity: Math.log(1 + (documents.length - holders + 0.5) / (holders + 0.5)) };
    });
    return documents
      .map((words, place) => {
        const damping =
          SATURATION * (1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * words.length) / usualLength);
        const score = terms.reduce((sum, { term, rarity }) => {
          const count = words.filter((word) => word === term).length;
          return sum + (rarity * count) / (count + damping);
        }, 0);
        return { place, score };
      })
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .map(({ place }) => place);
  };
}
