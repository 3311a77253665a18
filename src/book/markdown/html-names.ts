function names(list: string): ReadonlySet<string> {
  return new Set(list.split(' '));
}

export const BLOCK_HTML = names(
  'p div section article aside header footer main nav center address figure figcaption html body ' +
    'details summary blockquote ul ol li dl dt dd hr pre h1 h2 h3 h4 h5 h6 ' +
    'table caption colgroup col thead tbody tfoot tr th td',
);

export const INLINE_HTML = names(
  'a b strong i em cite var dfn u ins mark s del strike code kbd samp tt sup sub q ' +
    'span small big font abbr time label nobr picture source img br wbr',
);

/** What runs, loads or asks for something. It is left out, with all that it holds. */
export const DROPPED_HTML = names(
  'script style iframe frame object embed applet video audio canvas svg template head ' +
    'link meta base input select textarea',
);

export const VOID_HTML = names('br hr wbr img col source embed frame link meta base input');

/** What these hold is not Markdown. */
export const RAW_HTML = names('script style pre svg textarea');

/** Without an end tag, any other bare tag is more likely prose, as in "throw <object>". */
export const SURELY_HTML = names('br hr wbr col p div li dt dd tr td th tbody details center');

export const BARE_ATTRIBUTES = names(
  'open markdown hidden download nowrap noshade reversed compact async defer controls autoplay ' +
    'loop muted allowfullscreen checked disabled crossorigin border alt class style',
);

const CELL = ['p', 'td', 'th'];
const SECTION = [...CELL, 'tr', 'thead', 'tbody', 'caption', 'colgroup'];

/** The open elements that a start tag ends, because HTML lets their end tags be left out. */
export const ENDS = new Map([
  ['a', ['a']],
  ['li', ['p', 'li']],
  ['dt', ['p', 'dt', 'dd']],
  ['dd', ['p', 'dt', 'dd']],
  ['td', CELL],
  ['th', CELL],
  ['tr', [...CELL, 'tr', 'caption', 'colgroup']],
  ['tbody', SECTION],
  ['tfoot', SECTION],
]);

export function isHtml(name: string): boolean {
  return BLOCK_HTML.has(name) || INLINE_HTML.has(name) || DROPPED_HTML.has(name);
}
