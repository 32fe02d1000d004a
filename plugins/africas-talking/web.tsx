import { defineWebPlugin } from '@reunion/plugin-sdk/web';

export default defineWebPlugin({ id: 'africas-talking' });
