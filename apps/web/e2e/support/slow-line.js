// Loaded into the portals of the browser tests when SLOW_LINE is set. On loopback a page mostly
// arrives before a test can act too early, so such a test fails only now and then.
import { Server } from 'node:http';

const PAGE_DELAY_MS = Number(process.env.SLOW_LINE);
/** Scripts that are asked for closer together than this belong to one page. */
const GAP_MS = 200;

let scriptsDueAt = 0;

/** A page has up to a hundred scripts, so they wait once, together. */
function scriptDelay() {
  const now = Date.now();
  scriptsDueAt = now > scriptsDueAt + GAP_MS ? now + PAGE_DELAY_MS : Math.max(scriptsDueAt, now);
  return scriptsDueAt - now;
}

/** By chance, so that calls overtake each other. Short, so that a page that is being left is whole. */
function callDelay() {
  return (Math.random() * PAGE_DELAY_MS) / 8;
}

function holdAnswer(response) {
  const end = response.end.bind(response);
  response.end = (...last) => {
    setTimeout(() => end(...last), callDelay());
    return response;
  };
}

Server.prototype.emit = new Proxy(Reflect.get(Server.prototype, 'emit'), {
  apply(emit, server, event) {
    const [name, request, response] = event;
    if (name !== 'request' || !request.headers['user-agent']?.includes('Chrome'))
      return emit.apply(server, event);

    const isScript = request.headers['sec-fetch-dest'] === 'script';
    if (!isScript) holdAnswer(response);
    setTimeout(() => emit.apply(server, event), isScript ? scriptDelay() : callDelay());
    return true;
  },
});
