import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';

/** What opens without a network, beside the first script. Their imports and texts come along. */
const OFFLINE_MODULES = [
  'main.tsx',
  'areas/admin/admin-layout.tsx',
  'areas/guest/outbox-page.tsx',
  'areas/public/landing-page.tsx',
  'areas/user/chooser-page.tsx',
  'areas/user/found-items-page.tsx',
  'areas/user/inline-report-form.tsx',
  'areas/user/other-report-page.tsx',
  'areas/user/preset-report-page.tsx',
  'areas/user/report-home-page.tsx',
  'areas/user/user-layout.tsx',
  'features/outbox/open-offline.ts',
].map((path) => join(import.meta.dirname, 'src', path));

/** The namespaces that a module names. Only the web app's own, and the components', are kept. */
function textsOf(moduleId: string): RegExp[] {
  if (!/\/(apps\/web|packages\/ui)\/src\/.*\.tsx?$/.test(moduleId)) return [];
  const calls = readFileSync(moduleId, 'utf8').match(/useTranslation\(.*?\)/gs) ?? [];
  return [...calls.join().matchAll(/'([\w-]+)'/g)].map(([, namespace]) =>
    namespace === 'ui'
      ? /\/packages\/ui\/src\/locales\/\w\w\.ts$/
      : new RegExp(`/apps/web/src/locales/\\w\\w/${namespace}\\.ts$`),
  );
}

function filesToKeep(chunks: Rolldown.OutputChunk[]): string[] {
  const kept = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const module of OFFLINE_MODULES) {
    const chunk = chunks.find(({ moduleIds }) => moduleIds.some((id) => join(id) === module));
    if (!chunk) throw new Error(`${module} is to be kept for offline use, but is not built.`);
    kept.add(chunk);
  }
  // The loop also visits what it adds.
  for (const { imports, moduleIds } of kept) {
    const texts = moduleIds.flatMap(textsOf);
    for (const other of chunks) {
      const hasTexts = other.moduleIds.some((id) => texts.some((pattern) => pattern.test(id)));
      if (hasTexts || imports.includes(other.fileName)) kept.add(other);
    }
  }
  const files = [...kept].flatMap(({ fileName, viteMetadata }) => [
    fileName,
    ...(viteMetadata?.importedCss ?? []),
  ]);
  return [...new Set(files)].map((name) => `/${name}`).toSorted();
}

/** Builds `sw.js`, with the list of the files that it keeps. */
export function buildWorker(): Plugin {
  return {
    name: 'build-worker',
    applyToEnvironment: ({ name }) => name === 'client',
    async writeBundle({ dir = '' }, bundle) {
      const chunks = Object.values(bundle).filter((output) => output.type === 'chunk');
      const page = readFileSync(join(dir, 'index.html'), 'utf8');
      const release = {
        id: createHash('sha256').update(page).digest('hex').slice(0, 16),
        scripts: page.match(/\/assets\/[\w.-]+/g),
        files: filesToKeep(chunks),
      };
      await build({
        configFile: false,
        logLevel: 'warn',
        define: { RELEASE: JSON.stringify(release) },
        build: {
          outDir: dir,
          emptyOutDir: false,
          license: { fileName: 'worker-licences.txt' },
          target: this.environment.config.build.target,
          rolldownOptions: {
            input: join(import.meta.dirname, 'worker/service-worker.ts'),
            output: { format: 'iife', entryFileNames: 'sw.js' },
          },
        },
      });
    },
  };
}
