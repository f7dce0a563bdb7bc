/**
 * The sections of a file in the dialect of Python's configparser, where indented lines continue a value.
 * INI libraries for Node do not read those lines, nor `:` for `=`, and they cut a value at any `#` or `;`.
 */
export function parseIni(text: string, delimiter = /[=:]/): Map<string, Map<string, string>> {
  const sections = new Map<string, Map<string, string>>();
  let section = new Map<string, string>();
  let open: { key: string; indent: number } | undefined;
  for (const line of text.split("\n")) {
    const content = line.trim();
    if (content === "" || content.startsWith("#") || content.startsWith(";")) continue;
    const indent = line.search(/\S/);
    const at = content.search(delimiter);
    if (open && indent > open.indent) {
      section.set(open.key, `${section.get(open.key)}\n${content}`);
    } else if (content.startsWith("[") && content.includes("]")) {
      const name = content.slice(1, content.lastIndexOf("]")).trim();
      section = sections.get(name) ?? new Map();
      sections.set(name, section);
      open = undefined;
    } else if (at > 0) {
      open = { key: content.slice(0, at).trim(), indent };
      section.set(open.key, content.slice(at + 1).trim());
    }
  }
  return sections;
}
