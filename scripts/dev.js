// Vite serves the pages on PORT with hot reloading, and passes API calls to a server on the next
// port, which restarts when its source changes.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { build, ROOT } from './prepare.js';
import { stopWithParent } from './stop-with-parent.js';

stopWithParent();
build();

const port = Number(process.env.PORT || 3000);
const apiPort = String(port + 1);
const server = ['--import=tsx', 'apps/cli/src/main.ts', 'start', '--demo-if-local'];

const children = [
  spawn(process.execPath, ['--watch', '--watch-preserve-output', ...server], {
    cwd: ROOT,
    stdio: 'inherit',
    env: {
      PUBLIC_URL: `http://localhost:${port}`,
      LOG_LEVEL: 'info',
      ...process.env,
      PORT: apiPort,
    },
  }),
  spawn(process.execPath, [join(ROOT, 'node_modules/vite/bin/vite.js'), '--clearScreen=false'], {
    cwd: join(ROOT, 'apps/web'),
    stdio: ['ignore', 'inherit', 'inherit'],
    env: { ...process.env, PORT: String(port), API_PORT: apiPort },
  }),
];

/** @returns {void} */
function stopAll() {
  for (const child of children) child.kill();
}

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stopAll);
for (const child of children) {
  child.on('exit', (code) => {
    process.exitCode ||= code ?? 0;
    stopAll();
  });
}
