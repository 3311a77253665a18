import type { Element, Nodes } from 'xast';
import { toXml } from 'xast-util-to-xml';
import { x } from 'xastscript';
import type { Settings } from '../../../book/book.ts';
import { directionOf } from '../../../book/direction.ts';

/** A string is text, and is escaped. */
export type Markup = Nodes | string | undefined;

export const STYLE_SHEET = 'style.css';

export function xmlFile(root: Element, doctype = ''): Uint8Array {
  // XML refuses these three signs together, and the library lets them through.
  const xml = toXml(root, { closeEmptyElements: true }).replaceAll(']]>', ']]&gt;');
  return Buffer.from(`<?xml version="1.0" encoding="UTF-8"?>\n${doctype}${xml}\n`);
}

export function xhtmlFile(title: string, body: Markup, { language }: Settings): Uint8Array {
  const attributes = {
    xmlns: 'http://www.w3.org/1999/xhtml',
    'xmlns:epub': 'http://www.idpf.org/2007/ops',
    lang: language,
    'xml:lang': language,
    dir: directionOf(language),
  };
  const head = x('head', [x('title', title), x('link', { rel: 'stylesheet', href: STYLE_SHEET })]);
  return xmlFile(x('html', attributes, head, x('body', [body])), '<!DOCTYPE html>\n');
}

/** A paragraph for a line that may be absent. */
export function lineIf(className: string, text: string | undefined): Markup {
  return text ? x('p', { class: className }, text) : undefined;
}
