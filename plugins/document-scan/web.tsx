import { awaitAnswer, createClient, defineWebPlugin } from '@reunion/plugin-sdk/web';
import type { endpoints } from './endpoints.ts';

const api = createClient<typeof endpoints>('/api/v1/plugins/document-scan');

export default defineWebPlugin({
  id: 'document-scan',
  photoReaders: {
    async document(photo, signal) {
      const waiting = { wait: true, signal };
      const started = await api('POST /scans', {
        files: { field: 'photo', items: [photo] },
        ...waiting,
      });
      const params = { id: started.id };
      return awaitAnswer(() => api('GET /scans/:id', { params, ...waiting }), signal, started);
    },
  },
});
