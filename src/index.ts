export * from './engine/index.ts';
export * from './examples/index.ts';
export * from './odds/index.ts';
export { loadRules } from './book/load-rules.ts';
export { builtInBook } from './book/package-root.ts';
