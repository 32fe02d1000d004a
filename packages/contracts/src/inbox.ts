import { type Endpoints, idParams, pageOf, pageQuery, sortQuery } from './endpoint.ts';
import {
  callbackPhoneSchema,
  emailSchema,
  holdsPhoneNumber,
  requiredText,
  text,
  timestampSchema,
} from './fields.ts';
import { issue } from './messages.ts';
import { z } from './zod.ts';

const withNumber = z.object({ phone: z.string().refine(holdsPhoneNumber) });
const withoutAddress = z.object({ email: z.literal('') });

const newMessageSchema = z
  .object({
    name: requiredText(200, 'your_name_required'),
    email: z
      .union([z.literal(''), emailSchema])
      .default('')
      .describe('Needed unless there is a number'),
    phone: callbackPhoneSchema.default(''),
    text: requiredText(5000, 'message_required'),
  })
  .refine((message) => withNumber.safeParse(message).success, {
    path: ['email'],
    message: issue('email_required'),
    // Also beside other complaints, so that a form gets them all at once.
    when: ({ value }) => withoutAddress.safeParse(value).success,
  });
export type NewMessage = z.output<typeof newMessageSchema>;

const messageSchema = z.object({
  id: z.uuid(),
  name: z.string(),
  email: z.string(),
  phone: z.string(),
  text: z.string(),
  createdAt: timestampSchema,
});
export type MessageView = z.output<typeof messageSchema>;

const messageQuery = pageQuery.extend({
  q: text(200).optional(),
  ...sortQuery(z.enum(['createdAt', 'name', 'email'])),
});
export type MessageQuery = z.output<typeof messageQuery>;

export const messageEndpoints = {
  'POST /messages': {
    summary: 'Write to the portal’s staff',
    access: 'visitor',
    body: newMessageSchema,
    status: 201,
    response: z.object({ id: z.uuid() }),
  },
  'GET /messages': {
    summary: 'The messages that the portal has received',
    access: 'staff',
    query: messageQuery,
    response: pageOf(messageSchema),
  },
  'DELETE /messages/:id': { summary: 'Delete a message', access: 'staff', params: idParams },
} as const satisfies Endpoints;
