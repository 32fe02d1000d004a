/** Dials the first number, where a second or a remark stands beside it. */
export function telLink(phone: string): string {
  const [first = ''] = /[+*]?\d[\d\s()*.-]*#?/.exec(phone) ?? [];
  return `tel:${first.replaceAll(/[^+*#\d]/g, '').replace('#', '%23')}`;
}

export function mailLink(email: string): string {
  return `mailto:${encodeURIComponent(email).replace('%40', '@')}`;
}
