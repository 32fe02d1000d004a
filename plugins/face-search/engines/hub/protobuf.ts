const VARINT = 0;
const DELIMITED = 2;
const FIXED_SIZES: Record<number, number> = { 1: 8, 5: 4 };

/** One field of a protobuf message: all of its bytes, and those of its value alone. */
export interface Field {
  number: number;
  encoded: Buffer;
  value: Buffer;
}

/** Splits a message without a schema, so that fields nobody looks at are kept byte for byte. */
export function fieldsOf(message: Buffer): Field[] {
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

/** A message with each nested message of one field replaced, or dropped if `edit` gives nothing. */
export function editNested(
  message: Buffer,
  number: number,
  edit: (nested: Buffer) => Buffer | undefined,
): Buffer {
  const parts = fieldsOf(message).flatMap((field) => {
    if (field.number !== number) return [field.encoded];
    const edited = edit(field.value);
    return edited ? [varint(number * 8 + DELIMITED), varint(edited.length), edited] : [];
  });
  return Buffer.concat(parts);
}

function varint(value: number): Buffer {
  const bytes: number[] = [];
  let rest = value;
  for (; rest >= 128; rest = Math.floor(rest / 128)) bytes.push((rest % 128) + 128);
  return Buffer.from([...bytes, rest]);
}
