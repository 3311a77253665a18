import type { Processor } from 'unified';

/** A character reference or a backslash could hide the sign that follows "www" or "http". */
const MAY_HOLD_EMAIL = /@|&#|&commat;/;
const MAY_HOLD_URL = /www[.\\&]|https?[:\\&]|&#/i;

/**
 * GFM tries every word as the start of an address, which is a large part of the time that parsing
 * takes. This plugin goes after it, and calls off each search that can't succeed in `source`.
 */
export function withoutIdleAutolinks(this: Processor, source: string): undefined {
  const [emails, urls] = [MAY_HOLD_EMAIL.test(source), MAY_HOLD_URL.test(source)];
  const idle = [
    ...(emails ? [] : ['emailAutolink']),
    ...(urls ? [] : ['wwwAutolink', 'protocolAutolink']),
  ];
  for (const { text = {} } of this.data('micromarkExtensions') ?? []) {
    for (const [code, constructs] of Object.entries(text)) {
      const needed = [constructs ?? []].flat().filter(({ name = '' }) => !idle.includes(name));
      text[code] = needed.length > 0 ? needed : undefined;
    }
  }
  if (emails || urls) return;
  // GFM's only transform looks through the finished tree for addresses that were missed.
  for (const extension of this.data('fromMarkdownExtensions')?.flat() ?? [])
    extension.transforms = [];
}
