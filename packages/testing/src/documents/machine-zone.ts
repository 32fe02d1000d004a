// The machine-readable zone of ICAO Doc 9303, of the made-up state UTO.

interface Holder {
  surname: string;
  givenNames: string;
  number: string;
}

const BORN = '900412';
const EXPIRES = '310930';

function checked(field: string): string {
  const sum = Array.from(
    field,
    (sign, index) => (Number.parseInt(sign, 36) || 0) * ([7, 3, 1][index % 3] ?? 0),
  ).reduce((total, value) => total + value);
  return `${field}${sum % 10}`;
}

function nameField({ surname, givenNames }: Holder, length: number): string {
  return `${surname}<<${givenNames}`
    .normalize('NFD')
    .toUpperCase()
    .replaceAll(/[ -]/g, '<')
    .replaceAll(/[^A-Z<]/g, '')
    .padEnd(length, '<')
    .slice(0, length);
}

export function passportZone(holder: Holder): string[] {
  const [number, born, expires] = [holder.number.padEnd(9, '<'), BORN, EXPIRES].map(checked);
  const personal = checked('<'.repeat(14));
  const whole = checked(`${number}${born}${expires}${personal}`).slice(-1);
  return [`P<UTO${nameField(holder, 39)}`, `${number}UTO${born}F${expires}${personal}${whole}`];
}

export function cardZone(holder: Holder): string[] {
  const [number, born, expires] = [holder.number.padEnd(9, '<'), BORN, EXPIRES].map(checked);
  const whole = checked(`${number}${'<'.repeat(15)}${born}${expires}`).slice(-1);
  return [
    `I<UTO${number}`.padEnd(30, '<'),
    `${born}F${expires}UTO`.padEnd(29, '<') + whole,
    nameField(holder, 30),
  ];
}
