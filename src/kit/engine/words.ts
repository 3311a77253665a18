/** "+2", "−1". */
export function signed(amount: number): string {
  return `${amount < 0 ? '−' : '+'}${Math.abs(amount)}`;
}

/** "12 + 3 − 1 = 14". */
export function sumText(terms: readonly number[]): string {
  const total = terms.reduce((sum, term) => sum + term, 0);
  const shown = (amount: number): string => String(amount).replace('-', '−');
  const parts = terms.map((term, at) =>
    at === 0 ? shown(term) : `${term < 0 ? '−' : '+'} ${Math.abs(term)}`,
  );
  return terms.length < 2 ? shown(total) : `${parts.join(' ')} = ${shown(total)}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
