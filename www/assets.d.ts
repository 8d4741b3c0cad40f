// What the bundler makes of files that are not scripts.

declare module '*.css' {
  const text: string;
  export default text;
}

/** A script and all that it imports, as one text. */
declare module 'bundled:*' {
  const script: string;
  export default script;
}
