import { withoutInvisible } from './fields.ts';
import { issue } from './messages.ts';
import { z } from './zod.ts';

/** Names that mail, DNS and browsers give a meaning, or that would pass for the platform's own. */
const RESERVED = new Set(
  `abuse account accounts admin administrator api app assets auth autoconfig autodiscover billing
  cdn console dashboard dns docs email ftp help hostmaster imap isatap localhost login mail mta-sts
  mx no-reply noreply ns ns1 ns2 oauth operator platform pop pop3 postmaster reunion root security
  sign-in sign-up signin signup smtp sso static status support webmail webmaster wpad www`.split(
    /\s+/,
  ),
);

/** A host name has no case, and a phone's keyboard adds a capital and a space unasked. */
export const typedSlugSchema = z.string().overwrite(withoutInvisible).trim().toLowerCase();

export const slugSchema = typedSlugSchema
  .regex(/^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/, issue('slug_invalid'))
  // Browsers read `xn--` as an encoded name, and refuse the host if it does not decode.
  .refine((slug) => !RESERVED.has(slug) && !slug.startsWith('xn--'), issue('slug_reserved'));

export const subdomainQuery = z.object({ slug: typedSlugSchema.max(200) });

export const subdomainSchema = z.object({
  standing: z
    .enum(['free', 'invalid', 'reserved', 'taken', 'retired'])
    .describe('A retired one was a deleted tenant’s. Only the operator can give it out again'),
});
export type SubdomainStanding = z.output<typeof subdomainSchema>['standing'];
