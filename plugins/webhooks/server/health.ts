import type { PluginContext, PluginHealth } from '@reunion/plugin-sdk/server';
import { listEndpoints } from './endpoint-store.ts';

// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
export async function health(ctx: PluginContext): Promise<PluginHealth> {
  const all = await listEndpoints(ctx);
  const on = all.filter(({ enabled }) => enabled).length;
  const failing = all.filter(({ enabled, trouble }) => (enabled ? trouble : trouble === 'gone'));
  const stopped = all.filter(({ owner }) => !owner).length;

  if (stopped > 0) {
    const detail = {
      en: `Endpoints that wait for an admin to take them over: ${stopped}.`,
      fr: `Destinations qui attendent qu’un administrateur les reprenne : ${stopped}.`,
      rw: `Aho byoherezwa hategereje umuyobozi uhafata mu nshingano: ${stopped}.`,
    };
    return { status: 'degraded', detail };
  }
  if (failing.length > 0) {
    const detail = {
      en: `Endpoints that do not take messages: ${failing.length}.`,
      fr: `Destinations qui n’acceptent pas les messages : ${failing.length}.`,
      rw: `Aho byoherezwa hatakira ubutumwa: ${failing.length}.`,
    };
    return { status: 'degraded', detail };
  }
  const detail = {
    en: `Endpoints in use: ${on}.`,
    fr: `Destinations en service : ${on}.`,
    rw: `Aho byoherezwa hakora: ${on}.`,
  };
  return { status: 'ok', detail };
}
