import { definePlugin } from '@reunion/plugin-sdk/server';
import { about } from './server/about.ts';
import { routes } from './server/routes.ts';
import { settings } from './server/settings.ts';

export const posters = definePlugin({ id: 'posters', ...about, settings, routes });
