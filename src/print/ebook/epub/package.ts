import { lookup } from 'mrmime';
import type { Element } from 'xast';
import { x } from 'xastscript';
import type { Settings } from '../../../book/book.ts';
import { hashOf } from '../../../book/cache.ts';
import { directionOf } from '../../../book/direction.ts';
import { say } from '../words/index.ts';
import { FRONT } from './front-matter.ts';
import { NAVIGATION } from './navigation.ts';

/** EPUB demands a date, and a real one would make each build differ. */
const NO_DATE = '2000-01-01T12:00:00Z';

const ACCESS = {
  accessMode: ['textual', 'visual'],
  accessModeSufficient: ['textual', 'textual,visual'],
  accessibilityFeature: [
    'alternativeText',
    'displayTransformability',
    'readingOrder',
    'structuralNavigation',
    'tableOfContents',
  ],
  accessibilityHazard: ['none'],
};

const PROPERTIES = { [NAVIGATION.page]: 'nav', [FRONT.image]: 'cover-image' };

/** A UUID of version 8. With no date to go by, a reader's shelf tells versions apart by this. */
export function identifierOf({ slug, title, author, language, version }: Settings): string {
  const hash = hashOf(JSON.stringify([slug, title, author, language, version]));
  return hash.replace(/(.{8})(.{4})(.{3})(.{3})(.{12}).*/, 'urn:uuid:$1-$2-8$3-8$4-$5');
}

function metadataOf(settings: Settings): Element {
  const { title, subtitle, description, author, language, notices, version } = settings;
  const about = {
    title,
    language,
    creator: author,
    description: description ?? subtitle,
    rights: notices.join(' '),
  };
  const access = { ...ACCESS, accessibilitySummary: [say('accessibility')], version: [version] };
  return x('metadata', { 'xmlns:dc': 'http://purl.org/dc/elements/1.1/' }, [
    x('dc:identifier', { id: 'identifier' }, identifierOf(settings)),
    ...Object.entries(about).flatMap(([name, text]) => (text?.trim() ? x(`dc:${name}`, text) : [])),
    x('meta', { property: 'dcterms:modified' }, NO_DATE),
    ...Object.entries(access).flatMap(([name, values]) =>
      values.flatMap((value) => (value ? x('meta', { property: `schema:${name}` }, value) : [])),
    ),
    x('meta', { name: 'cover', content: idOf(FRONT.image) }),
  ]);
}

function idOf(path: string): string {
  return path.replaceAll('/', '-');
}

/** Its pages are read in the order of `paths`. */
export function packageOf(paths: string[], settings: Settings): Element {
  const { language } = settings;
  const items = paths.map((href) => {
    const type = href === NAVIGATION.ncx ? 'application/x-dtbncx+xml' : lookup(href);
    return x('item', { id: idOf(href), href, 'media-type': type, properties: PROPERTIES[href] });
  });
  const pages = paths.filter((path) => path.endsWith('.xhtml'));
  const spine = { toc: idOf(NAVIGATION.ncx), 'page-progression-direction': directionOf(language) };
  const root = { xmlns: 'http://www.idpf.org/2007/opf', version: '3.0', 'xml:lang': language };
  return x('package', { ...root, 'unique-identifier': 'identifier' }, [
    metadataOf(settings),
    x('manifest', items),
    x('spine', spine, ...pages.map((path) => x('itemref', { idref: idOf(path) }))),
  ]);
}

export function containerOf(packagePath: string): Element {
  const root = { 'full-path': packagePath, 'media-type': 'application/oebps-package+xml' };
  const xmlns = 'urn:oasis:names:tc:opendocument:xmlns:container';
  return x('container', { xmlns, version: '1.0' }, x('rootfiles', [x('rootfile', root)]));
}
