import type { ComponentChildren, VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { paletteCss } from '../../kit/art/palette.ts';
import type { Settings } from '../../book/book.ts';
import { imprintOf } from '../faces/imprint.ts';
import { copyHtml, type Copy } from './copy.tsx';
import { kitNames } from './paths.ts';

export interface Kit {
  settings: Settings;
  /** Their file names. */
  previews: string[];
  store: Copy;
  update?: Copy;
  hasSite: boolean;
}

const STYLE = `
body { max-width: 50rem; margin: 2rem auto; padding: 0 1rem; background: var(--paper);
  color: var(--ink); font: 1.06rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1, h2 { font-family: Georgia, serif; line-height: 1.15; color: var(--accent-text); }
h2 { margin-top: 2.5rem; }
a { color: var(--accent-text); }
table { width: 100%; border-collapse: collapse; table-layout: fixed; }
th, td { padding: .6rem .5rem; border-top: 1px solid var(--rule); text-align: left; vertical-align: top; }
th { width: 26%; }
img { height: 6.5rem; margin: .4rem .4rem 0 0; }
code, pre, textarea { background: var(--panel); color: inherit; font: .9rem/1.5 ui-monospace, monospace; }
code { padding: .1em .3em; user-select: all; }
pre, textarea { box-sizing: border-box; width: 100%; padding: .7rem; border: 0; overflow: auto; }`;

function Field({ name, children }: { name: string; children: ComponentChildren }): VNode {
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{children}</td>
    </tr>
  );
}

function File({ name }: { name: string }): VNode {
  return <a href={name}>{name}</a>;
}

function Paste({ copy, label, file }: { copy: Copy; label: string; file: string }): VNode {
  return (
    <>
      Switch the editor to its HTML view (the <b>&lt;&gt;</b> button) and paste this.{' '}
      <File name={`${file}.txt`} /> has it as plain text.
      <textarea readOnly rows={7} aria-label={label}>
        {copyHtml(copy)}
      </textarea>
    </>
  );
}

function Downloadable({ settings, previews, store }: Kit): VNode {
  const names = kitNames(settings.slug);
  return (
    <>
      <h2>1. The page that sells the book</h2>
      <p>Sign in to itch.io, open your dashboard and choose “Create new project”.</p>
      <table>
        <Field name="Title">
          <code>{settings.title}</code>
        </Field>
        <Field name="Project URL">
          <code>{settings.slug}</code>
        </Field>
        <Field name="Short description">
          {settings.subtitle ? <code>{settings.subtitle}</code> : 'One line on what the book is.'}
        </Field>
        <Field name="Classification">Physical games</Field>
        <Field name="Kind of project">
          <b>Downloadable.</b> Pay-what-you-want needs this kind: an HTML project takes only
          donations.
        </Field>
        <Field name="Release status">Released</Field>
        <Field name="Pricing">
          For pay-what-you-want, choose “$0 or donate” and suggest an amount. To set a minimum
          price, choose “Paid”.
        </Field>
        <Field name="Uploads">
          <File name={names.download} />, which holds every PDF, the e-books, the card images and a
          guide to them. Tick no operating system.
        </Field>
        <Field name="Description">
          <Paste copy={store} label="Store text" file={names.store} />
        </Field>
        <Field name="Tags">Up to ten, such as “tabletop”, “supplement” and “print-and-play”.</Field>
        <Field name="AI disclosure">
          The form asks whether the project holds anything made by generative AI. Answer for all of
          it: text, pictures and code, including what you didn’t make yourself.
        </Field>
        <Field name="Cover image">
          <File name={names.cover} />
          <br />
          <img src={names.cover} alt="The cover" />
        </Field>
        <Field name="Screenshots">
          These files, in order: {previews.join(', ')}.
          <br />
          {previews.map((name) => (
            <a href={name}>
              <img src={name} alt={name} />
            </a>
          ))}
        </Field>
        <Field name="Visibility">
          Save it as a draft, view the page and try the download. Then come back and make it public.
        </Field>
      </table>
    </>
  );
}

function InBrowser({ settings, hasSite }: Kit): VNode {
  const heading = <h2>2. The page that runs the site</h2>;
  if (!hasSite) {
    return (
      <>
        {heading}
        <p>This kit has no zip of the site. Host the dist folder elsewhere, and link to it.</p>
      </>
    );
  }
  return (
    <>
      {heading}
      <p>
        This second project is optional. It is free to open, and its downloads page gives away the
        PDFs. Use the same cover and description, and link each project to the other.
      </p>
      <table>
        <Field name="Project URL">
          <code>{settings.slug}-online</code>
        </Field>
        <Field name="Classification">Games, or Tools</Field>
        <Field name="Kind of project">HTML</Field>
        <Field name="Uploads">
          <File name={kitNames(settings.slug).site} />. Tick “This file will be played in the
          browser”.
        </Field>
        <Field name="Embed options">Embed in page, at 960 × 720.</Field>
        <Field name="Frame options">
          Tick <b>Enable scrollbars</b>: they are off by default, and without them nobody can read
          past the first screen. Tick “Mobile friendly” and “Fullscreen button” too.
        </Field>
      </table>
    </>
  );
}

function Butler({ settings: { slug, version }, hasSite }: Kit): VNode {
  const names = kitNames(slug);
  // Only these characters mean the same to every shell.
  const flag = version
    ? ` --userversion ${version.replace(/[^\w.+-]+/g, '-').replace(/^-+/, '') || 'new'}`
    : '';
  const commands = [
    'butler login',
    `butler push ${names.download} YOUR-NAME/${slug}:download${flag}`,
    hasSite && `butler push ${names.site} YOUR-NAME/${slug}-online:html${flag}`,
  ];
  return (
    <>
      <h2>3. Or upload from a terminal</h2>
      <p>
        Create the projects as above, but upload no zips. Install itch.io’s{' '}
        <a href="https://itch.io/docs/butler/">butler</a>, and run these in this folder, with your
        account’s name for YOUR-NAME.
      </p>
      <pre>{commands.filter(Boolean).join('\n')}</pre>
      {hasSite && (
        <p>
          After the first push, edit the site’s project and mark its file as played in the browser.
        </p>
      )}
    </>
  );
}

function Update({ settings, update }: Kit): VNode {
  return (
    <>
      <h2>4. Tell your readers what changed</h2>
      {update ? (
        <p>
          Replace the zips, then write a devlog post on the book’s page. Add any changes of wording
          to this draft.{' '}
          <Paste copy={update} label="Update post" file={kitNames(settings.slug).update} />
        </p>
      ) : (
        <p>
          Keep a copy of manifest.json, from the folder above this one. When you release again,
          raise the version in book.yaml and run{' '}
          <code>daggerdeck build --previous old-manifest.json</code>. This page will then hold a
          draft of your update post.
        </p>
      )}
    </>
  );
}

/** The page that takes a publisher through itch.io's form. It needs nothing but the kit's folder. */
export function walkThrough(kit: Kit): string {
  const title = `Publishing ${imprintOf(kit.settings)} on itch.io`;
  const css = `:root { ${paletteCss(kit.settings.colors, 'light')} }${STYLE}`;
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: css }} />
      </head>
      <body>
        <main>
          <h1>{title}</h1>
          <p>
            Nothing has been uploaded. Every file that you need is in this folder. Before you charge
            for the book, check that the licenses of all that it builds on allow it.
          </p>
          <Downloadable {...kit} />
          <InBrowser {...kit} />
          <Butler {...kit} />
          <Update {...kit} />
        </main>
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToString(page)}\n`;
}
