// What @reunion/testing gives tests. Replace this line with yours.
export type PluginsTesting = never;
