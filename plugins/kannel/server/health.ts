import { setTimeout as sleep } from 'node:timers/promises';
import { type PluginContext, type PluginHealth, Unreachable } from '@reunion/plugin-sdk/server';
import { callSendsms, isWrongPassword } from './sendsms.ts';

/** The list of all plugins waits for this. */
const PATIENCE_MS = 3000;

// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
const FINDINGS = {
  ok: {
    en: 'Kannel takes the user and the password. Only a test shows that texts reach a phone.',
    fr: 'Kannel accepte l’utilisateur et le mot de passe. Seul un test montre que les SMS arrivent.',
    rw: 'Kannel yemeye ukoresha n’ijambobanga. Igerageza ni ryo ryonyine ryerekana ko SMS zigera kuri telefoni.',
  },
  password: {
    en: 'Kannel refuses the user or the password, or does not allow this server’s IP address.',
    fr: 'Kannel refuse l’utilisateur ou le mot de passe, ou n’autorise pas l’adresse IP de ce serveur.',
    rw: 'Kannel yanze ukoresha cyangwa ijambobanga, cyangwa ntiyemera aderesi IP y’iyi seriveri.',
  },
  other: {
    en: 'What answers at this address is not Kannel’s sendsms service. Check the port and the path.',
    fr: 'Ce qui répond à cette adresse n’est pas le service sendsms de Kannel. Vérifiez le port et le chemin.',
    rw: 'Igisubiza kuri iyi aderesi si serivisi sendsms ya Kannel. Genzura porite n’inzira.',
  },
  address_invalid: {
    en: 'An address on the internet must start with https://. No text can be sent.',
    fr: 'Une adresse sur Internet doit commencer par https://. Aucun SMS ne peut partir.',
    rw: 'Aderesi yo kuri interineti igomba gutangirwa na https://. Nta SMS ishobora koherezwa.',
  },
  address_private: {
    en: 'The address leads to a private network. No text can be sent until the operator allows that network.',
    fr: 'L’adresse mène à un réseau privé. Aucun SMS ne peut partir tant que l’opérateur de la plateforme ne l’autorise pas.',
    rw: 'Aderesi ijya ku muyoboro wigenga. Nta SMS ishobora koherezwa ushinzwe urubuga atarawemera.',
  },
  address_unknown: {
    en: 'No server with the name in the address was found.',
    fr: 'Aucun serveur ne porte le nom indiqué dans l’adresse.',
    rw: 'Nta seriveri ifite izina riri muri aderesi yabonetse.',
  },
  certificate: {
    en: 'No secure connection could be made to this address. Check its certificate.',
    fr: 'Aucune connexion sécurisée n’a pu être établie avec cette adresse. Vérifiez son certificat.',
    rw: 'Ntibyashobotse guhuza n’iyi aderesi mu buryo bwizewe. Genzura icyemezo cyayo.',
  },
  connection: {
    en: 'Kannel cannot be reached at this address.',
    fr: 'Kannel est injoignable à cette adresse.',
    rw: 'Kannel ntiboneka kuri iyi aderesi.',
  },
  timeout: {
    en: 'Kannel did not answer in time.',
    fr: 'Kannel n’a pas répondu à temps.',
    rw: 'Kannel ntiyasubirije igihe.',
  },
};

/** Kannel checks the password before it misses the number, so this sends nothing. */
async function probe(ctx: PluginContext): Promise<keyof typeof FINDINGS> {
  try {
    const answer = await callSendsms(ctx, {});
    if (isWrongPassword(answer)) return 'password';
    return answer.words.startsWith('Missing receiver') ? 'ok' : 'other';
  } catch (error) {
    if (error instanceof Unreachable) return error.reason;
    throw error;
  }
}

export async function health(ctx: PluginContext): Promise<PluginHealth> {
  const tooLate = sleep<'timeout'>(PATIENCE_MS, 'timeout', { ref: false });
  const finding = await Promise.race([probe(ctx), tooLate]);
  return { status: finding === 'ok' ? 'ok' : 'degraded', detail: FINDINGS[finding] };
}
