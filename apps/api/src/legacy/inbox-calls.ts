import type { MessageView } from '@reunion/contracts';
import { type LegacyCalls, listAnswer, longList } from './legacy-call.ts';
import { textOf } from './read-values.ts';

function presentMessage({ id, name, email, phone, text }: MessageView): object {
  return { _id: id, Name: name, Email: email, Tel: phone, Message: text };
}

export const inboxCalls: LegacyCalls = {
  'POST /contactUs': {
    via: 'POST /messages',
    errorKeys: { name: 'Name', email: 'Email', phone: 'Tel', text: 'Message' },
    async answer({ api, fields }) {
      const { Name: name, Email: email, Message: text } = fields;
      await api('POST /messages', { body: { name, email, phone: textOf(fields, 'Tel'), text } });
      return { status: 201, body: { message: 'Message sent successfully!' } };
    },
  },

  'GET /contactUs': {
    via: 'GET /messages',
    async answer({ api, cursor }) {
      const list = await longList(cursor, (query) => api('GET /messages', { query }));
      return listAnswer('message', list.items.map(presentMessage), list.nextCursor);
    },
  },

  'DELETE /contactUs/:id': {
    via: 'DELETE /messages/:id',
    async answer({ api, id }) {
      await api('DELETE /messages/:id', { params: { id } });
      return { body: { message: 'The message has been deleted.' } };
    },
  },

  'GET /notifications': {
    via: 'GET /notifications',
    async answer({ api, cursor }) {
      const list = await longList(cursor, (query) => api('GET /notifications', { query }));
      const body = list.items.map(({ id, message }) => ({ _id: id, message }));
      return { body, nextCursor: list.nextCursor };
    },
  },
};
