// `astro:content` has the same function, and takes a second longer to load.
import { defineCollection } from 'astro/content/config';
import { bookLoader } from './loader.ts';

export const collections = { book: defineCollection({ loader: bookLoader() }) };
