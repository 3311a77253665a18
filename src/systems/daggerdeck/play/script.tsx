import type { PlayBook } from './play-book.ts';
import { PlayPage } from './play-page.tsx';
import { RULES } from '../../../kit/widgets/book-rules.ts';
import { defineWidget } from '../../../kit/widgets/elements.tsx';

declare const PLAY_BOOK: PlayBook;

defineWidget(() => <PlayPage book={RULES} playBook={PLAY_BOOK} />);
