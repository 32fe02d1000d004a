import { hasRole, type UserView } from '@reunion/contracts';
import { type Fields, type LegacyCalls, listAnswer, longList } from './legacy-call.ts';
import { textOf } from './read-values.ts';

const ACCOUNT_ERROR_KEYS = {
  firstName: 'FirstName',
  lastName: 'LastName',
  email: 'Email',
  password: 'Password',
  confirmPassword: 'ConfirmPassword',
};

function credentialsOf({ Email, Password, ConfirmPassword }: Fields): Fields {
  return { email: Email, password: Password, confirmPassword: ConfirmPassword };
}

/** These clients know two roles, and lock out any other. */
function presentSignedIn({ firstName, lastName, email, role }: UserView): object {
  return {
    message: 'Logged in successfully',
    name: `${firstName} ${lastName}`,
    email,
    role: hasRole(role, 'staff') ? 'admin' : 'user',
  };
}

function presentUser({ id, firstName, lastName, email }: UserView): object {
  return { _id: id, FirstName: firstName, LastName: lastName, Email: email };
}

export const accountCalls: LegacyCalls = {
  'POST /login': {
    via: 'POST /sessions',
    errorKeys: ACCOUNT_ERROR_KEYS,
    async answer({ api, fields }) {
      const { user } = await api('POST /sessions', { body: credentialsOf(fields) });
      return { body: presentSignedIn(user) };
    },
  },

  'POST /signUp': {
    via: 'POST /sign-ups',
    errorKeys: ACCOUNT_ERROR_KEYS,
    async answer({ api, fields }) {
      const names = { firstName: fields.FirstName, lastName: fields.LastName };
      await api('POST /sign-ups', { body: { ...names, ...credentialsOf(fields) } });
      return { body: { message: 'Check your email for a code, and enter it to finish.' } };
    },
  },

  'POST /resetPassword': {
    via: 'POST /password-resets',
    errorKeys: { password: 'newPassword' },
    // The form shows errors only beside its three fields.
    generalErrorKey: 'email',
    async answer({ api, fields }) {
      await api('POST /password-resets', { body: credentialsOf(fields) });
      const message =
        'Check your email for a code. Your password changes once you enter it at /otp-verify in this browser.';
      return { body: { message } };
    },
  },

  'POST /otp-verify': {
    via: 'POST /pending-code/verify',
    errorKeys: { code: 'otp' },
    async answer({ api, fields }) {
      const body = { code: textOf(fields, 'otp') };
      const { user } = await api('POST /pending-code/verify', { body });
      return { body: presentSignedIn(user) };
    },
  },

  'GET /users': {
    via: 'GET /users',
    async answer({ api, cursor }) {
      const { items, nextCursor } = await longList(cursor, (query) => api('GET /users', { query }));
      return listAnswer('users', items.map(presentUser), nextCursor);
    },
  },

  'DELETE /user': {
    via: 'DELETE /users/:id',
    async answer({ api, id }) {
      await api('DELETE /users/:id', { params: { id } });
      return { body: { message: 'User has been deleted successfully' } };
    },
  },
};
