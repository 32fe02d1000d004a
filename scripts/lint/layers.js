import path from 'node:path';

/**
 * @typedef {{ root: string, layers: string[] }} Layering
 * @typedef {{ type: string, value?: unknown }} Node
 * @typedef {object} Context
 * @property {string} cwd
 * @property {string} filename
 * @property {[Layering]} options
 * @property {(problem: { node: Node, message: string }) => void} report
 */

/**
 * The longest listed folder that holds a file.
 * @param {string} file Relative to the root.
 * @param {string[]} layers
 */
function layerOf(file, layers) {
  return layers
    .filter((layer) => `${file}/`.startsWith(`${layer}/`))
    .toSorted((a, b) => b.length - a.length)[0];
}

/**
 * A file may import from its own folder and from those earlier in `layers`. Files directly under
 * `root` are the top layer: they may import every folder, and no folder may import them.
 */
const order = {
  meta: {
    schema: [
      {
        type: 'object',
        properties: {
          root: { type: 'string' },
          layers: { type: 'array', items: { type: 'string' }, uniqueItems: true },
        },
        required: ['root', 'layers'],
        additionalProperties: false,
      },
    ],
  },

  /** @param {Context} context */
  create({ cwd, filename, options: [{ root, layers }], report }) {
    /** @param {string} file */
    const fromRoot = (file) =>
      path.relative(path.resolve(cwd, root), file).replaceAll(path.sep, '/');

    const file = fromRoot(filename);
    if (file.startsWith('../') || !file.includes('/') || /\.test\.tsx?$/.test(file)) return {};

    const own = layerOf(file, layers);
    if (own === undefined) {
      const message = `Add "${path.posix.dirname(file)}" to the layers of ${root} in .oxlintrc.json.`;
      return { Program: (/** @type {Node} */ node) => report({ node, message }) };
    }
    const allowed = layers.slice(0, layers.indexOf(own) + 1);

    /** @param {{ source?: Node | null }} statement */
    function check({ source }) {
      if (typeof source?.value !== 'string' || !source.value.startsWith('.')) return;
      const target = fromRoot(path.resolve(path.dirname(filename), source.value));
      if (target.startsWith('../')) return;

      const layer = layerOf(target, layers);
      if (layer !== undefined && allowed.includes(layer)) return;
      report({
        node: source,
        message: `"${own}" may not import "${layer ?? target}", which is not before it in the layers of ${root}.`,
      });
    }

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
      TSImportType: check,
    };
  },
};

export default { meta: { name: 'layers' }, rules: { order } };
