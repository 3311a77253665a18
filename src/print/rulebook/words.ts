/** The few words that the rulebook adds to an author's own. */
export interface Words {
  contents: string;
  index: string;
  /** Before a page number. */
  page: string;
  version: string;
  example: string;
  notes: string;
}

const ENGLISH = 'Contents|Index|p.|Version|Example|Notes';
const TRANSLATIONS = new Map([
  ['de', 'Inhalt|Register|S.|Version|Beispiel|Notizen'],
  ['el', 'Περιεχόμενα|Ευρετήριο|σ.|Έκδοση|Παράδειγμα|Σημειώσεις'],
  ['es', 'Contenido|Índice alfabético|p.|Versión|Ejemplo|Notas'],
  ['fr', 'Sommaire|Index|p.|Version|Exemple|Notes'],
  ['it', 'Sommario|Indice analitico|p.|Versione|Esempio|Note'],
  ['nl', 'Inhoud|Register|p.|Versie|Voorbeeld|Notities'],
  ['pl', 'Spis treści|Indeks|s.|Wersja|Przykład|Notatki'],
  ['pt', 'Sumário|Índice remissivo|p.|Versão|Exemplo|Notas'],
  ['ru', 'Содержание|Указатель|с.|Версия|Пример|Заметки'],
  ['sv', 'Innehåll|Register|s.|Version|Exempel|Anteckningar'],
  ['uk', 'Зміст|Покажчик|с.|Версія|Приклад|Нотатки'],
]);

/** Typst takes only a language of two or three letters, and a region of two. */
export function localeOf(tag: string): { language: string; region?: string } {
  const [first = '', ...rest] = tag.split(/[-_]/);
  return {
    language: /^[a-z]{2,3}$/i.test(first) ? first.toLowerCase() : 'und',
    region: rest.slice(0, 2).find((part) => /^[a-z]{2}$/i.test(part)),
  };
}

export function wordsFor(tag: string): Words {
  const all = (TRANSLATIONS.get(localeOf(tag).language) ?? ENGLISH).split('|');
  const [contents = '', index = '', page = '', version = '', example = '', notes = ''] = all;
  return { contents, index, page, version, example, notes };
}
