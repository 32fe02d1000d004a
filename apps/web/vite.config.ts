import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { buildWorker } from './build-worker.ts';
import { precompress } from './precompress.ts';
import { readerLicences } from './reader-licences.ts';

const { HOST = '127.0.0.1', PORT = '3000', API_PORT = '3001' } = process.env;

// The Host header picks the tenant, so it has to reach the API unchanged.
const api = { target: `http://127.0.0.1:${API_PORT}`, changeOrigin: false };

export default defineConfig({
  plugins: [react(), tailwindcss(), precompress(), buildWorker()],
  worker: { plugins: () => [readerLicences()] },
  server: {
    host: HOST,
    port: Number(PORT),
    strictPort: true,
    allowedHosts: ['.localhost'],
    proxy: { '/api': api, '/healthz': api, '/readyz': api, '/lite': api, '/embed': api },
  },
  // The client comes first, since it empties the folder that holds both.
  builder: {},
  environments: {
    client: {
      build: {
        // The first versions with cascade layers, which Tailwind needs.
        target: ['chrome99', 'firefox98', 'safari15.4'],
        license: { fileName: 'licences.txt' },
        // What counts is the compressed weight, which `npm run bench -- landing` measures.
        chunkSizeWarningLimit: 550,
        rolldownOptions: {
          input: ['index.html', 'prerendered.html'],
          output: {
            // The app travels in a few requests, and not in fifty.
            codeSplitting: {
              groups: [
                {
                  name: 'boot',
                  test: /[\\/]src[\\/]boot[\\/](?!wake)|preload-helper|modulepreload-polyfill/,
                  priority: 2,
                },
                {
                  name: 'shell',
                  test: (id) => !/wake\.ts$|\.(html|css)$/.test(id),
                  tags: ['$initial'],
                  priority: 1,
                },
                { name: 'public', test: /landing-page\.tsx$|locales[\\/]en[\\/]landing\.ts$/ },
              ],
            },
          },
        },
      },
    },
    ssr: {
      // React and the other libraries of the web app are not installed beside the server.
      resolve: { noExternal: true },
      define: { 'process.env.NODE_ENV': JSON.stringify('production') },
      build: { outDir: 'dist/server', rolldownOptions: { input: 'src/server/render.tsx' } },
    },
  },
});
