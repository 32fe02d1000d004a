const VARINT = 0;
const DELIMITED = 2;
const FIXED_SIZES: Record<number, number> = { 1: 8, 5: 4 };

/** One field of a protobuf message: all of its bytes, and those of its value alone. */
interface Field {
  number: number;
  encoded: Buffer;
  value: Buffer;
}

/** Splits a message without a schema, so that fields nobody looks at are kept byte for byte. */
function fieldsOf(message: Buffer): Field[] {
  let at = 0;
  function readVarint(): number {
    let value = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = message.readUInt8(at++);
      value += (byte % 128) * weight;
      if (byte < 128) return value;
    }
  }

  const fields: Field[] = [];
  while (at < message.length) {
    const start = at;
    const key = readVarint();
    const type = key % 8;
    const size = type === DELIMITED ? readVarint() : FIXED_SIZES[type];
    const valueStart = at;
    if (size !== undefined) at += size;
    else if (type === VARINT) readVarint();
    else throw new Error(`Unknown protobuf wire type ${type}`);
    fields.push({
      number: Math.floor(key / 8),
      encoded: message.subarray(start, at),
      value: message.subarray(valueStart, at),
    });
  }
  return fields;
}

export function valuesOf(message: Buffer, number: number): Buffer[] {
  return fieldsOf(message).flatMap((field) => (field.number === number ? [field.value] : []));
}

export function textOf(message: Buffer, number: number): string | undefined {
  return valuesOf(message, number)[0]?.toString();
}

/** A message with each nested message of one field replaced by what `edit` gives: none, one or more. */
export function editNested(
  message: Buffer,
  number: number,
  edit: (nested: Buffer) => Buffer | Buffer[],
): Buffer {
  const parts = fieldsOf(message).flatMap((field) =>
    field.number === number
      ? [edit(field.value)].flat().map((nested) => encodeField(number, nested))
      : [field.encoded],
  );
  return Buffer.concat(parts);
}

/** One field, holding a nested message, text, or a whole number that is not negative. */
export function encodeField(number: number, value: Buffer | string | number): Buffer {
  if (typeof value === 'number') return Buffer.concat([varint(number * 8 + VARINT), varint(value)]);
  const bytes = typeof value === 'string' ? Buffer.from(value) : value;
  return Buffer.concat([varint(number * 8 + DELIMITED), varint(bytes.length), bytes]);
}

function varint(value: number): Buffer {
  const bytes: number[] = [];
  let rest = value;
  for (; rest >= 128; rest = Math.floor(rest / 128)) bytes.push((rest % 128) + 128);
  return Buffer.from([...bytes, rest]);
}
