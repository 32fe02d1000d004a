import type { Endpoints, PluginView, Role, Subject } from '@reunion/contracts';
import { type Handlers, implement, type Route } from '@reunion/contracts/server';
import type * as z from 'zod';
import type { JobContext, PluginContext, PluginJob, RouteContext } from './context.ts';
import type { ImportFormat } from './import-format.ts';
import type { InferenceTask } from './inference.ts';
import type { Compare, MatchQuery, MatchSignal, Probe } from './matching.ts';
import type { Place, PlaceScheme } from './places.ts';
import type { TextGateway } from './texts.ts';
import type { Wording } from './wording.ts';

/** `report.updated` covers edits, and every change of status other than being resolved. */
export type ReportEvent =
  | 'report.created'
  | 'report.updated'
  | 'report.resolved'
  | 'report.deleted'
  | 'report.restored';

export interface ReportChange {
  /** The same each time that the handler runs for this change. It sorts by time. */
  id: string;
  at: string;
  reportId: string;
  /** The names of what changed, such as `status`. Empty unless it was updated or resolved. */
  fields: string[];
}

export interface PluginHealth {
  status: NonNullable<PluginView['health']>['status'];
  detail: Wording;
}

export interface Plugin<Settings = Record<string, unknown>> {
  /** Lower-case letters and hyphens. Routes mount under `/api/v1/plugins/<id>`. */
  id: string;
  name: Wording;
  description: Wording;
  /** What stops and what is deleted. An admin reads it before turning the plugin off. */
  whenTurnedOff?: Wording;
  /** Each tenant's settings. If `{}` passes, the plugin is on in a new tenant. */
  settings: z.ZodType<Settings> & { shape: z.core.$ZodShape };
  /** The environment variables that it reads. They are checked at start. */
  environment?: z.ZodObject;
  /** The lowest role that may use any of its routes and screens. */
  access?(settings: Settings): Role;
  routes?: Route<RouteContext>[];
  /** Each handler runs as a job, after the change has been committed. */
  events?: Partial<Record<ReportEvent, (ctx: JobContext, change: ReportChange) => Promise<void>>>;
  /**
   * Gets imported reports a few hundred at a time, in place of a `report.created` for each. The host
   * matches them when it has returned. If it throws, they come as those events after all.
   */
  onImport?(ctx: JobContext, reportIds: string[]): Promise<void>;
  /** Reports about any other subject cost it no job, and it is asked for no signals about them. */
  subjects?: Subject[];
  /** A key of the store. While a tenant has no value under it, its events cost no job. */
  listensWhileStored?: string;
  jobs?: PluginJob<unknown>[];
  inference?: InferenceTask<unknown, unknown>[];
  /** Runs as a job when a tenant turns the plugin on. */
  onEnable?(ctx: JobContext): Promise<void>;
  /** Runs as a job, in each tenant that has the plugin on, whenever a worker starts. */
  onWorkerStart?(ctx: JobContext): Promise<void>;
  /** Runs as a job after a category of its `subjects` has changed in what its reports show. */
  onCategoryChange?(ctx: JobContext): Promise<void>;
  /**
   * Runs as a job after reports have left or entered visitors' view with no event: the portal became
   * private or open, a category was switched, or resolved reports' time in the lists ran out.
   */
  onViewChange?(ctx: JobContext): Promise<void>;
  /** Runs as a job about every ten minutes, in each tenant whose store has a value under the key. */
  chore?: { whileStored: string; run(ctx: JobContext): Promise<void> };
  /**
   * Top-level places to offer beside the tenant's own. It is asked on every look-up, and the host
   * indexes each place once, so give the same objects each time.
   */
  places?(scheme: PlaceScheme): Promise<readonly Place[]>;
  /**
   * Asked in the worker whenever a report is matched. Signals count only in what staff see. Only the
   * jobs of a plugin that has this see restricted cases.
   */
  matchSignals?(ctx: PluginContext, query: MatchQuery): Promise<MatchSignal[]>;
  /** For sightings and partners. It gives nothing if the probe has nothing to compare, such as no face. */
  prepareProbe?(ctx: JobContext, probe: Probe): Promise<Compare | undefined>;
  /** A kind of file that the import screen offers beside spreadsheets. */
  importFormat?: ImportFormat;
  /** Carries the portal’s text messages. Of several that are on, the first installed does. */
  textGateway?: TextGateway<PluginContext, Settings>;
  health?(ctx: PluginContext): Promise<PluginHealth>;
}

export function definePlugin<Settings extends Record<string, unknown>>(
  plugin: Plugin<Settings>,
): Plugin {
  return plugin;
}

export function defineJob<Payload>(job: PluginJob<Payload>): PluginJob<Payload> {
  return job;
}

export function defineRoutes<Declared extends Endpoints>(
  endpoints: Declared,
  handlers: Handlers<RouteContext, Declared>,
): Route<RouteContext>[] {
  return implement(endpoints, handlers);
}
