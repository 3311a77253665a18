export * from './exports/engine.ts';
export * from './exports/examples.ts';
export * from './exports/odds.ts';
export * from './exports/rolls.ts';
export { loadRules } from './book/load-rules.ts';
export { builtInBook } from './book/package-root.ts';
