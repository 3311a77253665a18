import { catalog } from '../../messages/catalog.ts';
import en from './en.json' with { type: 'json' };

export const say = catalog('widgets', en);
