// Loaded into the portals of the browser tests when SLOW_LINE is set. On loopback a page mostly
// arrives before a test can act too early, so such a test fails only now and then.
import { Server } from 'node:http';

const longestMs = Number(process.env.SLOW_LINE);

Server.prototype.emit = new Proxy(Reflect.get(Server.prototype, 'emit'), {
  apply(emit, server, event) {
    const [name, request] = event;
    if (name !== 'request' || !request.headers['user-agent']?.includes('Chrome'))
      return emit.apply(server, event);

    // By chance, so that answers overtake each other.
    setTimeout(() => emit.apply(server, event), Math.random() * longestMs);
    return true;
  },
});
