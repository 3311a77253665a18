import type { BuiltFile } from '../book/outputs.ts';

export function textFile(path: string, text: string): BuiltFile {
  return { path, bytes: new TextEncoder().encode(text) };
}

export function textOf({ bytes }: BuiltFile): string {
  return new TextDecoder().decode(bytes);
}
