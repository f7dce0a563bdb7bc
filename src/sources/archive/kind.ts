/** How many bytes `archiveKind` needs to see. */
export const HEAD_LENGTH = 512;

/** Tells an archive by its first bytes, since names lie. */
export function archiveKind(head: Buffer): "zip" | "tar" | undefined {
  if (["PK\x03\x04", "PK\x05\x06"].includes(head.toString("latin1", 0, 4))) return "zip";
  return isGzip(head) || head.toString("latin1", 257, 262) === "ustar" ? "tar" : undefined;
}

export function isGzip(head: Buffer): boolean {
  return head[0] === 0x1f && head[1] === 0x8b;
}
