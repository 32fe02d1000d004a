import { EntitySchema } from '@mikro-orm/postgresql';

/** What someone wrote to the portal. Staff read it. */
export interface Message {
  id: string;
  name: string;
  email: string;
  phone: string;
  text: string;
  createdAt: Date;
}

export const Message = new EntitySchema<Message>({
  name: 'Message',
  tableName: 'messages',
  properties: {
    id: { type: 'uuid', primary: true },
    name: { type: 'text' },
    email: { type: 'text' },
    phone: { type: 'text' },
    text: { type: 'text' },
    createdAt: { type: 'datetime' },
  },
});
