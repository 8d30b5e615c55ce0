import { strToU8, zipSync } from 'fflate';

const RELATION = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const DAY_ZERO = Date.UTC(1899, 11, 30);

function cell(value: string | Date, at: string): string {
  return typeof value === 'string'
    ? `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`
    : `<c r="${at}" s="1"><v>${(value.getTime() - DAY_ZERO) / 86_400_000}</v></c>`;
}

/** A worksheet's XML. A `Date` becomes a date cell, and `after` follows the cells. */
export function sheet(rows: (string | Date)[][], after = ''): string {
  const data = rows.map((row, y) => {
    const cells = row.map((value, x) => cell(value, `${String.fromCharCode(65 + x)}${y + 1}`));
    return `<row r="${y + 1}">${cells.join('')}</row>`;
  });
  return `<worksheet><sheetData>${data.join('')}</sheetData>${after}</worksheet>`;
}

/** An .xlsx file whose sheets are named S0, S1 and so on. */
export function workbook(...sheets: string[]): Uint8Array {
  const each = (tag: (n: number) => string): string => sheets.map((_, n) => tag(n)).join('');
  const relation = (id: string, type: string, target: string): string =>
    `<Relationship Id="${id}" Type="${RELATION}/${type}" Target="${target}"/>`;
  const parts = {
    'xl/workbook.xml': `<workbook><sheets>${each((n) => `<sheet name="S${n}" sheetId="${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((n) => relation(`r${n}`, 'worksheet', `${n}.xml`))}${relation('s', 'styles', 'styles.xml')}</Relationships>`,
    'xl/styles.xml':
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    ...Object.fromEntries(sheets.map((xml, n) => [`xl/${n}.xml`, xml])),
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])),
  );
}
