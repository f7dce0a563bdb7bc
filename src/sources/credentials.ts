/** The text with the user and password taken out of every URL in it. A password may itself hold an `@`. */
export function withoutCredentials(text: string): string {
  return text.replace(/(:\/\/)[^\s/]*@/g, "$1");
}
