// The part of saxen that tracker.js uses. The package has no types of its own.

declare module 'saxen' {
  export class Parser {
    on(
      event: 'openTag',
      hook: (tag: string, attributes: () => Record<string, string>) => void,
    ): void;
    on(event: 'text', hook: (text: string, decode: (text: string) => string) => void): void;
    on(event: 'closeTag' | 'error', hook: () => void): void;
    write(chunk: string): void;
    end(): void;
  }
}
