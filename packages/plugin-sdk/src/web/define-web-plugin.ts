import type { ReportView, Role, Subject } from '@reunion/contracts';
import type { ComponentType } from 'react';

export type PageLoader = () => Promise<{ default: ComponentType }>;

/** Loaders by language. A language that is left out gets the English texts. */
export type Translations = Record<'en' | (string & {}), () => Promise<{ default: object }>>;

/** The places that a plugin can add to, each with what its component is given. */
export interface SlotProps {
  /** Entries of the main menu, in every layout. Render `NavItem`s. */
  navigation: object;
  /** Cards on a user's home page. Render `ActionCard`s. */
  'user.dashboard': object;
  /** Cards on the staff's home page. Render `ActionCard`s. */
  'admin.dashboard': object;
  /** Sections of the admin's policy page. Shown also while the plugin is off, to offer turning it on. */
  'admin.policy': object;
  /** Cards among the exports on the page of imports and exports. */
  'admin.exports': object;
  /** Above the actions on a report's page, for what someone should act on. Render a `Notice`. */
  'report.notices': { report: ReportView };
  /** A card on a report's page, for whoever may see the report. */
  'report.details': { report: ReportView };
  /**
   * Among the next steps after a missing person is reported. Render one button, or a sentence. The
   * report may be pending or not public, and its reporter a guest.
   */
  'report.nextSteps': { report: ReportView };
  /** Among the actions on the rows that staff have selected in a table. Render a small, quiet button. */
  'reports.selection': { reports: ReportView[] };
  /** Below the results of a keyword search. */
  'search.results': { words: string };
}
export type SlotName = keyof SlotProps;
export type Slots = { [Name in SlotName]?: ComponentType<SlotProps[Name]> };

/** The form offers them, and takes only those that the person accepts. */
export interface Suggestions {
  /** The key of a category that fits better. */
  category?: string;
  /** By key. One that the category lacks is passed over. */
  properties: Partial<Record<string, string>>;
}

export type PhotoReader = (photo: File, signal: AbortSignal) => Promise<Suggestions>;

export interface WebPlugin {
  /** The id of the server half. It is also the namespace of the plugin's texts. */
  id: string;
  /** Each page opens in the layout of whoever is looking. `access` raises the plugin's own role. */
  routes?: { path: string; page: PageLoader; access?: Role }[];
  slots?: Slots;
  /** Asked about the first photo of a new report. */
  photoReaders?: Partial<Record<Subject, PhotoReader>>;
  /** Shown to admins on the plugin's own page, below its settings, while it is on. */
  screen?: ComponentType;
  translations?: Translations;
}

/** The host shows routes and slots only while the plugin is on, and to the roles it is open to. */
export function defineWebPlugin(plugin: WebPlugin): WebPlugin {
  return plugin;
}
