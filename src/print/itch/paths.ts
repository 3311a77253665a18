export const KIT_FOLDER = 'itch';

/** Names within the kit's folder. */
export function kitNames(
  slug: string,
): Record<'cover' | 'download' | 'site' | 'store' | 'update' | 'walk', string> {
  return {
    cover: 'cover.png',
    download: `${slug}-download.zip`,
    site: `${slug}-site.zip`,
    store: 'store-text',
    update: 'update-post',
    walk: 'how-to-upload.html',
  };
}
