const NAMES = ['contents', 'index', 'page', 'version', 'example', 'notes', 'play'] as const;

/** The few words that the rulebook adds to an author's own. */
export type Words = Record<(typeof NAMES)[number], string>;

const ENGLISH = 'Contents|Index|p.|Version|Example|Notes|Play online';
const TRANSLATIONS = new Map([
  ['de', 'Inhalt|Register|S.|Version|Beispiel|Notizen|Online spielen'],
  ['el', 'Περιεχόμενα|Ευρετήριο|σ.|Έκδοση|Παράδειγμα|Σημειώσεις|Παίξτε online'],
  ['es', 'Contenido|Índice alfabético|p.|Versión|Ejemplo|Notas|Juega en línea'],
  ['fr', 'Sommaire|Index|p.|Version|Exemple|Notes|Jouer en ligne'],
  ['it', 'Sommario|Indice analitico|p.|Versione|Esempio|Note|Gioca online'],
  ['nl', 'Inhoud|Register|p.|Versie|Voorbeeld|Notities|Speel online'],
  ['pl', 'Spis treści|Indeks|s.|Wersja|Przykład|Notatki|Graj online'],
  ['pt', 'Sumário|Índice remissivo|p.|Versão|Exemplo|Notas|Jogue online'],
  ['ru', 'Содержание|Указатель|с.|Версия|Пример|Заметки|Играть онлайн'],
  ['sv', 'Innehåll|Register|s.|Version|Exempel|Anteckningar|Spela online'],
  ['uk', 'Зміст|Покажчик|с.|Версія|Приклад|Нотатки|Грати онлайн'],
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
  return Object.fromEntries(NAMES.map((name, at) => [name, all[at]])) as Words;
}
