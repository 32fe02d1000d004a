import { buffer } from 'node:stream/consumers';
import { zip } from '@reunion/testing';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { readSheets } from './read-sheets.ts';
import { writeCsv } from './write-csv.ts';

async function cellsOf(file: string | Buffer) {
  const [sheet] = await readSheets(Buffer.from(file), () => 0);
  const rows = [];
  for await (const { cells } of sheet!.rows()) rows.push(cells);
  return rows;
}

function workbook(rows: string, more: Record<string, string> = {}) {
  const link = (type: string) =>
    `<Relationship Id="${type}" Type="x/${type}" Target="${type}.xml"/>`;
  return zip({
    'xl/workbook.xml': '<workbook><sheets><sheet name="A" r:id="sheet"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels': `<Relationships>${['sheet', 'styles', 'sharedStrings'].map(link).join('')}</Relationships>`,
    'xl/sheet.xml': `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
    ...more,
  });
}

describe('a CSV file', () => {
  it.each(
    ['utf-8', 'utf-16le', 'utf-16be', 'windows-1252', 'macintosh', 'cp850'].flatMap((encoding) =>
      ['François', 'Thérèse', 'ÉLISE Noël'].map((name) => [name, encoding]),
    ),
  )('keeps %s whole in %s', async (name, encoding) => {
    for (const addBOM of [true, false]) {
      expect(await cellsOf(iconv.encode(`name,age\n${name},31`, encoding, { addBOM }))).toEqual([
        ['name', 'age'],
        [name, '31'],
      ]);
    }
  });

  it.each([
    'item;value\nSac;1.000,99',
    'item\tvalue\r\nSac\t1.000,99\r\n\r\n',
    'item|value\rSac|1.000,99',
    'sep=;\n"item";"value"\n;\nSac;1.000,99;;',
    'item, value\r\r\nSac, "1.000,99"\n\u001A',
  ])('is one row of two columns: %j', async (text) => {
    expect(await cellsOf(text)).toEqual([
      ['item', 'value'],
      ['Sac', '1.000,99'],
    ]);
  });

  it.each([
    ['a,b\n1,2\n"3,4\n5,6', { code: 'quote_not_closed', params: { row: 3 } }],
    [iconv.encode('name\nИванов', 'windows-1251'), { code: 'encoding_unknown' }],
    ['<html><table>', { code: 'not_a_sheet' }],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), { code: 'old_workbook' }],
    ['a,'.repeat(300), { code: 'too_many_columns' }],
  ])('is refused with the cause: %#', async (file, problem) => {
    await expect(cellsOf(file)).rejects.toMatchObject(problem);
  });

  it('is written so that no cell is run or rounded, and read back as it was', async () => {
    const cells = [
      '=1+1',
      '+250788123456',
      '-x',
      '@a',
      "'=quoted",
      "'90s",
      '0042',
      '1199080012345067',
      '#N/A',
      'a;=b',
    ];
    const file = await buffer(
      writeCsv(
        (async function* () {
          yield [cells];
        })(),
      ),
    );

    expect(file.toString()).toBe(
      `\uFEFF'=1+1,'+250788123456,'-x,'@a,''=quoted,'90s,'0042,'1199080012345067,'#N/A,"a;=b"\r\n`,
    );
    expect(await cellsOf(file)).toEqual([cells]);
  });
});

describe('a workbook', () => {
  it('gives strings, dates, padded codes, errors and gaps as a person sees them', async () => {
    const file = await workbook(
      `<row r="3"><c r="A3" t="s"><v>0</v></c><c r="C3" s="1"><v>46082</v></c><c s="2"><v>42</v></c>
      <c t="b"><v>1</v></c><c t="e"><v>#NAME?</v></c><c><f>1+1</f><v>2</v></c><c s="3"><v>5</v></c></row>`,
      {
        'xl/sharedStrings.xml':
          '<sst><si><r><t>Fran</t></r><r><t>çois_x000A_</t></r><rPh><t>x</t></rPh></si></sst>',
        'xl/styles.xml': `<styleSheet><numFmt numFmtId="164" formatCode="00000"/><numFmt numFmtId="165" formatCode="0 &quot;days&quot;"/>
          <cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>`,
      },
    );

    expect(await cellsOf(file)).toEqual([
      ['François\n', '', '2026-03-01', '00042', true, { error: '#NAME?' }, 2, 5],
    ]);
  });

  it('is refused if it says that it unpacks past the limit, or unpacks past what it says', async () => {
    const file = await workbook(`<row/>${' '.repeat(100_000)}`);
    const withSize = (size: number) => {
      const copy = Buffer.from(file);
      copy.writeUInt32LE(size, copy.lastIndexOf('PK\u0001\u0002') + 24);
      return copy;
    };

    await expect(cellsOf(withSize(300 * 2 ** 20))).rejects.toMatchObject({
      code: 'archive_too_large',
    });
    await expect(cellsOf(withSize(100))).rejects.toMatchObject({ code: 'archive_damaged' });
    await expect(cellsOf(file.subarray(0, -30))).rejects.toMatchObject({ code: 'archive_damaged' });
  });
});
