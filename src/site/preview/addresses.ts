/* The preview's own addresses, from the book's. No file of a site has a tilde in its name. */

export const PREVIEW = {
  saves: '~preview/saves',
  script: '~preview/panel.js',
  styles: '~preview/panel.css',
  /** Followed by a kind of download, or by one's path: that PDF, in a page that reloads. */
  viewer: '~preview/view/',
} as const;
