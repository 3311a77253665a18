import type { Labels } from './labels.ts';

declare const LABELS: Labels;

export function label(key: keyof Labels, blanks: Record<string, string> = {}): string {
  return LABELS[key].replace(/\{(\w+)\}/g, (_, name: string) => blanks[name] ?? '');
}
