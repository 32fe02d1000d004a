import type { Contact } from '@reunion/contracts';
import type { User } from '../../model/account.entities.ts';
import type { Report } from '../../model/report.entity.ts';
import { isNameOf } from '../../model/users.ts';
import type { TenantContext } from '../../platform/context.ts';
import { DESK_ROW, type DeskRow, replaceDeskTerms } from '../search/store-terms.ts';

type Row = Pick<Report, 'id' | 'contactConfirmed'> & { contact: Contact };

/** One contact can mix two people: a reporter's name and phone, and a relative's address. */
function contactWithout(
  user: User,
  { contact, contactConfirmed }: Row,
  own: boolean,
): Contact | null {
  const hasTheirAddress = contact.email === user.email;
  const hasTheirName = isNameOf(user, contact.name);
  if (own) {
    // They typed it. It stays only for someone else who agreed to hear of the report.
    if (hasTheirAddress || !contactConfirmed) return null;
    return hasTheirName ? { ...contact, name: '', phone: '', otherPhone: undefined } : contact;
  }
  // Anyone can type anyone's address, so that alone does not make the rest theirs.
  if (contactConfirmed && (hasTheirName || !contact.name)) return null;
  return contact.name || contact.phone || contact.otherPhone
    ? { ...contact, email: '', showEmail: false }
    : null;
}

/** A phone may be a whole family's, so the number alone goes. */
function withoutNumber({ phone: theirs }: User, contact: Contact | null): Contact | null {
  if (!contact || !theirs || ![contact.phone, contact.otherPhone].includes(theirs)) return contact;
  const [phone = ''] = [contact.phone, contact.otherPhone].filter((one) => one && one !== theirs);
  return { ...contact, phone, otherPhone: undefined };
}

/** Takes an account that is being erased out of the contacts of the reports that stay. */
export async function forgetContact(ctx: TenantContext, user: User): Promise<void> {
  const { em } = ctx;
  const rows = await em.execute<(Row & { own: boolean })[]>(
    `select id, contact, contact_confirmed as "contactConfirmed", own
    from reports, lateral (select reporter_id is not distinct from ? and not filed_by_staff) theirs(own)
    where contact is not null and (own or contact ->> 'email' = ?
      or ? in (contact ->> 'phone', contact ->> 'otherPhone'))
    order by id for no key update of reports`,
    [user.id, user.email, user.phone],
  );
  for (const row of rows) {
    const isTheirs = row.own || row.contact.email === user.email;
    const contact = withoutNumber(
      user,
      isTheirs ? contactWithout(user, row, row.own) : row.contact,
    );
    if (contact === row.contact) continue;
    const changed = await em.execute<DeskRow[]>(
      `update reports set contact = ?, contact_confirmed = ?, version = version + 1 where id = ?
      returning ${DESK_ROW}`,
      [contact && JSON.stringify(contact), row.contactConfirmed && Boolean(contact?.email), row.id],
    );
    await replaceDeskTerms(ctx, changed);
  }
}
