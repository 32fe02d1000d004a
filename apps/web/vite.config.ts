import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { precompress } from './precompress.ts';

const { HOST = '127.0.0.1', PORT = '3000', API_PORT = '3001' } = process.env;

// The Host header picks the tenant, so it has to reach the API unchanged.
const api = { target: `http://127.0.0.1:${API_PORT}`, changeOrigin: false };

export default defineConfig({
  plugins: [react(), tailwindcss(), precompress()],
  server: {
    host: HOST,
    port: Number(PORT),
    strictPort: true,
    allowedHosts: ['.localhost'],
    proxy: { '/api': api, '/healthz': api, '/readyz': api },
  },
  build: {
    // The first versions with cascade layers, which Tailwind needs.
    target: ['chrome99', 'firefox98', 'safari15.4'],
    // What counts is the compressed weight, which `npm run bench -- landing` holds to its budget.
    chunkSizeWarningLimit: 550,
    rolldownOptions: {
      output: {
        // The landing page travels in two requests, its first screen and the rest, and not in fifty.
        codeSplitting: {
          groups: [
            { name: 'shell', tags: ['$initial'], priority: 1 },
            { name: 'public', test: /landing-sections\.tsx$|locales[\\/]en[\\/]landing\.ts$/ },
          ],
        },
      },
    },
  },
});
