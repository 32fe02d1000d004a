import faceSearch from '@reunion/face-search/web';
import type { WebPlugin } from '@reunion/plugin-sdk/web';

export const plugins: WebPlugin[] = [faceSearch];
