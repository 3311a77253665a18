export * from './exports/engine.ts';
export * from './exports/examples.ts';
export * from './exports/odds.ts';
export * from './exports/rolls.ts';
// `daggerdeck/rolls` has an engine too.
export { engine } from './exports/engine.ts';
export { loadTables } from './exports/tables.ts';
export { loadRules } from './book/load-rules.ts';
export { builtInBook } from './book/package-root.ts';
