import type { Book } from '../../book/book.ts';
import type { PaperId } from '../papers.ts';

export function screenName({ settings }: Book): string {
  return `${settings.slug}-rules.pdf`;
}

export function sheetName({ settings }: Book, paper: PaperId): string {
  return `${settings.slug}-rules-${paper}.pdf`;
}

export function bookletName({ settings }: Book, paper: PaperId): string {
  return `${settings.slug}-booklet-${paper}.pdf`;
}
