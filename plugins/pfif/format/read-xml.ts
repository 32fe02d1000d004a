import { Problem } from '@reunion/plugin-sdk/server';
import { SaxesParser } from 'saxes';
import { type PfifRecord, recordOf } from './fields.ts';

const CHUNK_BYTES = 64 * 1024;
const PFIF = /^https?:\/\/zesty\.ca\/pfif\/1\.\d\/?$|^$/;
/** A feed wraps its records in two or three more. */
const DEEPEST = 32;

interface Open {
  kind: PfifRecord['kind'];
  row: number;
  depth: number;
  fields: [string, string][];
  notes: PfifRecord[];
}

function decoderFor(bytes: Buffer): InstanceType<typeof TextDecoder> {
  const utf16 = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  const declared = /^<\?xml[^>]*encoding=["'](?!utf-16)([\w-]+)/i.exec(
    bytes.toString('latin1', 0, 200),
  )?.[1];
  return new TextDecoder(utf16 ?? declared ?? 'utf-8', { fatal: true });
}

export function isXml(bytes: Buffer): boolean {
  return /^[^\w"]*</.test(bytes.toString('latin1', 0, 200));
}

/** A note inside a person need not say whom it is about. */
function close({ kind, row, fields, notes }: Open): PfifRecord[] {
  const record = recordOf(kind, row, fields);
  const { person_record_id } = record.fields;
  const about = person_record_id ? { person_record_id } : undefined;
  return [record, ...notes.map((note) => ({ ...note, fields: { ...about, ...note.fields } }))];
}

/** Takes records wherever they stand, so also from Atom and RSS feeds. The parser expands no entities of a file's own. */
export function* readXml(bytes: Buffer): Iterable<PfifRecord> {
  const parser = new SaxesParser({ xmlns: true });
  const open: Open[] = [];
  const ready: PfifRecord[] = [];
  let [depth, text] = [0, ''];

  parser.on('opentag', ({ local: kind, uri }) => {
    text = '';
    if (++depth > DEEPEST) parser.fail('its elements are nested too deeply.');
    if ((kind === 'person' || kind === 'note') && PFIF.test(uri)) {
      open.push({ kind, row: parser.line, depth, fields: [], notes: [] });
    }
  });
  for (const event of ['text', 'cdata'] as const) parser.on(event, (more) => (text += more));
  parser.on('closetag', ({ local }) => {
    const record = open.at(-1);
    if (record?.depth === depth - 1) record.fields.push([local, text]);
    if (record?.depth === depth--) {
      open.pop();
      for (const closed of close(record)) (open.at(-1)?.notes ?? ready).push(closed);
    }
  });

  try {
    const decoder = decoderFor(bytes);
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
      const chunk = decoder.decode(bytes.subarray(at, at + CHUNK_BYTES), { stream: true });
      parser.write(at === 0 ? chunk.trimStart() : chunk);
      yield* ready.splice(0);
    }
    parser.close();
  } catch (error) {
    throw new Problem('xml_malformed', { cause: error instanceof Error ? error.message : '' });
  }
}
