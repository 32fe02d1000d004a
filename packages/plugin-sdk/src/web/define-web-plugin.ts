import type { ComponentType } from 'react';

export type PageLoader = () => Promise<{ default: ComponentType }>;

/** Loaders by language. A language that is left out gets the English texts. */
export type Translations = Record<'en' | (string & {}), () => Promise<{ default: object }>>;

export type SlotName =
  /** Entries of the main menu, in every layout. Render `NavItem`s. */
  | 'navigation'
  /** Cards on a user's home page. Render `ActionCard`s. */
  | 'user.dashboard'
  /** Cards on the staff's home page. Render `ActionCard`s. */
  | 'admin.dashboard'
  /** Sections of the admin's policy page. Shown also while the plugin is off, to offer turning it on. */
  | 'admin.policy';

export interface WebPlugin {
  /** The id of the server half. It is also the namespace of the plugin's texts. */
  id: string;
  /** Each page opens in the layout of whoever is looking: public, user or admin. */
  routes?: { path: string; page: PageLoader }[];
  slots?: Partial<Record<SlotName, ComponentType>>;
  /** Shown to admins on the plugin's own page, below its settings, while it is on. */
  screen?: ComponentType;
  translations: Translations;
}

/** The host shows routes and slots only while the plugin is on, and to the roles it is open to. */
export function defineWebPlugin(plugin: WebPlugin): WebPlugin {
  return plugin;
}
