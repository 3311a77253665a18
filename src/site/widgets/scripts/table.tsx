import type { PlayBook } from '../../play/play-book.ts';
import { PlayPage } from '../../play/play-page.tsx';
import { RULES } from '../book-rules.ts';
import { defineWidget } from '../elements.tsx';

declare const PLAY_BOOK: PlayBook;

defineWidget(() => <PlayPage book={RULES} playBook={PLAY_BOOK} />);
