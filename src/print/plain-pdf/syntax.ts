/** A name is a string without its slash. */
export type Value = number | string | Bytes | Ref | Value[] | Dict;
export type Dict = Map<string, Value>;

/** A PDF string, with a byte to each character. */
export class Bytes {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

export class Ref {
  readonly id: number;

  constructor(id: number) {
    this.id = id;
  }
}

const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f', '\n': '' };
const ENDS_WORD = new Uint8Array(256).fill(1, 0, 33);
for (const sign of '()<>[]/%') ENDS_WORD[sign.charCodeAt(0)] = 1;

/** Reads the syntax that objects and drawing commands share, from text with a byte to a character. */
export class Scanner {
  readonly #text: string;
  at: number;

  constructor(text: string, at = 0) {
    this.#text = text;
    this.at = at;
  }

  #word(): string {
    const start = this.at;
    while (this.at < this.#text.length && !ENDS_WORD[this.#text.charCodeAt(this.at)]) this.at++;
    return this.#text.slice(start, this.at);
  }

  #literal(): Bytes {
    const text = this.#text;
    let bytes = '';
    for (let depth = 1; this.at < text.length;) {
      let sign = text.charAt(this.at++);
      if (sign === '(') depth++;
      else if (sign === ')' && --depth === 0) break;
      else if (sign === '\\') {
        const start = this.at;
        let code = 0;
        while (this.at < start + 3 && text.charCodeAt(this.at) >> 3 === 6) {
          code = code * 8 + (text.charCodeAt(this.at++) & 7);
        }
        if (this.at > start) sign = String.fromCharCode(code);
        else sign = ESCAPES[text.charAt(this.at++)] ?? text.charAt(start);
      }
      bytes += sign;
    }
    return new Bytes(bytes);
  }

  #hex(): Bytes {
    const end = this.#text.indexOf('>', this.at);
    const digits = this.#text.slice(this.at, end);
    this.at = end < 0 ? this.#text.length : end + 1;
    return new Bytes(Buffer.from(digits, 'hex').toString('latin1'));
  }

  #list(): Value[] {
    const values: Value[] = [];
    for (let word; (word = this.readInto(values)) && word !== ']' && word !== '>>';) {
      values.push(word);
    }
    return values;
  }

  #dict(): Dict {
    const values = this.#list();
    const dict: Dict = new Map();
    for (let at = 0; at + 1 < values.length; at += 2)
      dict.set(String(values[at]), values[at + 1] ?? 0);
    return dict;
  }

  /** Adds values up to the next keyword or operator, and returns that. At the end it is empty. */
  readInto(values: Value[]): string {
    const text = this.#text;
    while (this.at < text.length) {
      const code = text.charCodeAt(this.at);
      if (code <= 32) {
        this.at++;
      } else if (!ENDS_WORD[code]) {
        const word = this.#word();
        if (code <= 57) values.push(Number(word));
        else if (word === 'R') values.push(new Ref(Number(values.splice(-2)[0])));
        else return word;
      } else {
        const sign = text.charAt(this.at++);
        const doubled = (sign === '<' || sign === '>') && text.charAt(this.at) === sign;
        if (doubled) this.at++;
        if (sign === '/') values.push(this.#word());
        else if (sign === '(') values.push(this.#literal());
        else if (sign === '[') values.push(this.#list());
        else if (sign === '<') values.push(doubled ? this.#dict() : this.#hex());
        else if (sign === '%') this.at = text.indexOf('\n', this.at) + 1 || text.length;
        else return doubled ? '>>' : sign;
      }
    }
    return '';
  }
}
