// Loaded into the portals of the browser tests when SLOW_LINE is set. On loopback a page mostly
// arrives before a test can act too early, so such a test fails only now and then.
import { Server } from 'node:http';

/** By chance, so that requests and answers overtake each other. */
function later(action) {
  setTimeout(action, (Math.random() * Number(process.env.SLOW_LINE)) / 2);
}

function holdAnswer(response) {
  const end = response.end.bind(response);
  response.end = (...last) => {
    later(() => end(...last));
    return response;
  };
}

Server.prototype.emit = new Proxy(Reflect.get(Server.prototype, 'emit'), {
  apply(emit, server, event) {
    const [name, request, response] = event;
    if (name !== 'request' || !request.headers['user-agent']?.includes('Chrome'))
      return emit.apply(server, event);

    holdAnswer(response);
    later(() => emit.apply(server, event));
    return true;
  },
});
